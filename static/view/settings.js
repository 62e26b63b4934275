// The Settings dialog, with Export and Import.

import { handle } from "../input/actions.js";
import { changeSettings, settingsIn } from "../state/settings.js";
import { find, setAttributes, setText } from "./dom.js";

/** @import { Store } from "../state/store.js" */

/** Returns the function that shows the stored settings. @param {Store} store @param {() => void} changed */
export function wireSettings(store, changed) {
  const dialog = find("#settings");
  const inputs = [...dialog.querySelectorAll("input")];
  const picker = /** @type {HTMLInputElement} */ (find("#import-file"));
  const report = (/** @type {string} */ text) => setText(find("#transfer-report"), text);
  const loadBackup = () =>
    import("./backup.js").catch(() => report("This needs the server, which cannot be reached."));

  dialog.addEventListener("change", async ({ target }) => {
    const { name, type, value, checked } = /** @type {HTMLInputElement} */ (target);
    if (target !== picker) changeSettings(store, { [name]: type === "radio" ? value : checked });
    else if (picker.files?.length) {
      const [file] = picker.files;
      const backup = await loadBackup();
      if (backup) report(await backup.restore(store, file));
      picker.value = "";
    }
    changed();
  });

  handle({
    import: () => picker.click(),
    export: async () => {
      const backup = await loadBackup();
      if (backup) report(backup.download(store));
    },
  });

  return () => {
    /** @type {Record<string, unknown>} */
    const settings = settingsIn(store);
    for (const input of inputs)
      input.checked = settings[input.name] === (input.type === "radio" ? input.value : true);
    setAttributes(document.documentElement, {
      "data-theme": settings.theme,
      "data-letters": `${settings.letters}`,
    });
  };
}
