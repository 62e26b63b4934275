// The page's HTML holds the board. Until the modules arrive, this sizes it and fades it.
{
  const frame = /** @type {HTMLElement} */ (document.querySelector(".viewport .board"));
  const rows = frame.children[0].children;
  const stage = /** @type {HTMLElement} */ (frame.closest(".stage"));
  // As view/viewport.js will have it, so that nothing moves.
  const fitting = Math.min(
    (stage.clientWidth - 8) / rows[0].children.length,
    (stage.clientHeight - 8) / rows.length,
  );
  frame.style.setProperty("--cell", `${Math.floor(Math.max(32, Math.min(fitting, 112)))}px`);
  frame.dataset.early = "";

  const { key } = JSON.parse(document.querySelector("main")?.dataset.chart ?? "");
  try {
    if (localStorage.getItem(`atlas:v2:attempt:${key}`)?.includes('"paused"')) frame.dataset.early = "paused";
  } catch {}
  // The clock counts from this frame, even if the modules come only on a later visit.
  requestAnimationFrame(() => {
    const name = `atlas:shown:${key}`;
    try {
      if (!frame.dataset.joined && !Number(sessionStorage.getItem(name)))
        sessionStorage.setItem(name, `${Date.now()}`);
    } catch {}
  });
}
