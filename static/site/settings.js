// The settings in force, and their dialog, with Export and Import.

import { handle } from "../input/actions.js";
import { request } from "../net/api.js";
import { find, setAttributes, setText } from "../view/dom.js";
import { lazily, renew, showFailure } from "./notices.js";
import { savesChanged, store, watchSaves } from "./saves.js";

/** @import { Settings } from "../core/saves/formats.js" */
/** @import { ApiError } from "../net/api.js" */

/** @type {Settings} */
const DEFAULTS = {
  theme: "system",
  warnings: true,
  counts: true,
  cross: false,
  cycle: false,
  clock: true,
  letters: true,
  vibration: true,
  sounds: false,
  name: "",
};
const inForce = { ...DEFAULTS };

/** Every redraw asks, so they are read from storage only when they may have changed. */
export const settings = () => inForce;

/** @param {Partial<Settings>} changes */
export function setSettings(changes) {
  store.set("settings", "", { ...DEFAULTS, ...store.read("settings"), ...changes });
  store.flush();
  savesChanged();
}

/** The choice is a cookie, since the server words the page. @param {string} language "" for the browser's. */
async function chooseLanguage(language) {
  await request("internal/language", { language });
  if (store.flush()) renew("language");
}

export function wireSettings() {
  const dialog = find("#settings");
  const picker = /** @type {HTMLInputElement} */ (find("#import-file"));
  /** @param {string} text */
  function report(text) {
    setText(find("#transfer-report"), text);
    find("#transfer-report").scrollIntoView({ block: "nearest" });
  }
  const failed = (/** @type {ApiError} */ error) => showFailure(find("#transfer-report"), error);
  /** @param {(backup: typeof import("./backup.js")) => Promise<string> | string} use */
  const withBackup = (use) => lazily(async () => report(await use(await import("./backup.js"))), failed);

  dialog.addEventListener("change", async ({ target }) => {
    const { name, type, value, checked, files } = /** @type {HTMLInputElement} */ (target);
    if (name === "language") return chooseLanguage(value).catch(failed).finally(savesChanged);
    if (target !== picker) return setSettings({ [name]: type === "radio" ? value : checked });
    const [file] = files ?? [];
    if (file) await withBackup(({ restore }) => restore(file));
    picker.value = "";
    savesChanged();
  });
  find("label:has([name=vibration])").hidden = !("vibrate" in navigator);
  handle({
    "erase-all": () => withBackup(({ askToErase }) => askToErase()),
    export: () => withBackup(({ download }) => download()),
    // The code is loaded first, since a page that had to renew itself would lose the chosen file.
    import: () => lazily(() => import("./backup.js").then(() => picker.click()), failed),
  });

  watchSaves(() => {
    Object.assign(inForce, DEFAULTS, store.read("settings"));
    const language = /atlas_language=([\w-]+)/.exec(document.cookie)?.[1] ?? "";
    for (const input of dialog.querySelectorAll("input")) {
      const value = { ...inForce, language }[input.name];
      input.checked = value === (input.type === "radio" ? input.value : true);
    }
    setAttributes(document.documentElement, {
      "data-theme": inForce.theme,
      "data-letters": `${inForce.letters}`,
    });
  });
}
