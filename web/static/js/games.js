// Past games: results only. A record, which holds every reveal, is given once no game is on.
import { action, download, get, remove } from "./api.js";
import { button } from "./button.js";
import { byId, h } from "./dom.js";
import { toast } from "./live.js";
import { icon, picture } from "./pictures.js";
import { confirmed } from "./sheet.js";
import { language, t } from "./words.js";

const dates = new Intl.DateTimeFormat(language === "en" ? "en-GB" : language, {
  dateStyle: "long",
  timeStyle: "short",
});
let before = null;

function result(game, player) {
  const won = game.winners.includes(player) && [
    picture("cup"),
    h("i", { class: "unseen" }, t("page-games-won")),
  ];
  const score = game.scores && h("b", {}, t("page-shovels", { count: game.scores[player] }));
  return h("li", {}, h("span", {}, player, " ", won), score);
}

function entry(game, exportable) {
  const title = game.game ? t(`game-${game.game}`) : t("page-games-unreadable");
  const began = dates.format(new Date(game.began));
  const about = [
    began,
    game.mode && t(`page-games-${game.mode}`),
    game.game && !game.over && t("page-games-unfinished"),
  ];
  const save = () =>
    download(`/api/games/${game.id}/record`, `${game.game}-${game.began.slice(0, 10)}-${game.id}.jsonl`);
  async function forget() {
    if (!(await confirmed(t("page-games-delete-ask"), t("page-games-delete"), `${title}, ${began}`))) return;
    await remove(`/api/games/${game.id}`);
    item.remove();
    byId("main").focus({ preventScroll: true });
    byId("nothing").hidden = Boolean(byId("games").children.length || before);
    toast(t("page-games-deleted"));
  }
  const described = { "aria-describedby": `game-${game.id}` };
  const heading = h(
    "div",
    { id: `game-${game.id}` },
    h("h2", {}, title),
    h("p", { class: "soft" }, about.filter(Boolean).join(" · ")),
  );
  const item = h(
    "li",
    { class: "panel stack past" },
    h("div", { class: "titled" }, picture(game.game ?? "unknown"), heading),
    game.players.length > 0 &&
      h(
        "ul",
        { class: "plain results" },
        game.players.map((player) => result(game, player)),
      ),
    h(
      "div",
      { class: "row" },
      exportable && game.game && button(icon("download"), t("page-games-export"), save, described),
      button(icon("delete"), t("page-games-delete"), forget, described),
    ),
  );
  return item;
}

const load = action(async () => {
  const page = await get(before ? `/api/games?before=${before}` : "/api/games");
  const items = page.games.map((game) => entry(game, page.exportable));
  byId("games").append(...items);
  if (before) items[0]?.querySelector("button").focus();
  ({ before } = page);
  const none = !byId("games").children.length;
  byId("older").hidden = !before;
  byId("nothing").hidden = !none;
  byId("withheld").hidden = page.exportable || none;
});

byId("older").addEventListener("click", load);
load();
