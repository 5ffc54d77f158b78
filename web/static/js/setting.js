// A control that is saved as soon as it changes, and goes back if that is refused.
import { asRefusal } from "./api.js";
import { toast } from "./live.js";

/** The target of the change that is being handled. @type {EventTarget | null} */
let changed = null;
document.addEventListener("change", ({ target }) => (changed = target), true);
let saving = Promise.resolve();

/** A radio button changes with the others of its name. @param {EventTarget | null} input */
function groupOf(input) {
  if (!(input instanceof HTMLInputElement)) return [];
  const inputs = Array.from(document.querySelectorAll("input"));
  return input.type === "radio" ? inputs.filter(({ name }) => name === input.name) : [input];
}

/**
 * For an input's change handler. Changes are sent in order, so that a quick second one is not overtaken.
 * Each input's default holds what was last saved.
 * @param {() => Promise<unknown>} send
 */
export function saveSetting(send) {
  const chosen = groupOf(changed).map((input) => ({ input, checked: input.checked, value: input.value }));
  async function save() {
    try {
      await send();
      for (const { input, checked, value } of chosen)
        Object.assign(input, { defaultChecked: checked, defaultValue: value });
    } catch (error) {
      toast(asRefusal(error).message, "bad");
      for (const { input } of chosen)
        Object.assign(input, { checked: input.defaultChecked, value: input.defaultValue });
    }
  }
  saving = saving.then(save).catch(console.error);
  return saving;
}
