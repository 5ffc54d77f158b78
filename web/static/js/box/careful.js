// Changing the box, having asked first if more would go than the change names.
import { asRefusal, post } from "../api.js";
import { confirmed } from "../sheet.js";
import { t } from "../words.js";

/**
 * Gives the reply, or null if the owner would rather not.
 * @type {<Reply>(path: string, body?: object) => Promise<Reply | null>}
 */
export async function postCarefully(path, body) {
  try {
    return await post(`${path}?careful=yes`, body);
  } catch (error) {
    const { code, message } = asRefusal(error);
    if (code !== "box-would-lose") throw error;
    return (await confirmed(t("box-lose-sure"), t("box-lose-yes"), message)) ? post(path, body) : null;
  }
}
