// Runs before the first paint, so that a chosen theme never flashes the other one.
try {
  document.documentElement.dataset.theme = JSON.parse(localStorage.getItem("atlas:settings:") ?? "").theme;
} catch {}
