// The table's screen: it follows the event stream, and has each part paint itself from the view.
import { byId } from "../dom.js";
import { announce } from "../live.js";
import { closeSheets } from "../sheet.js";
import { follow } from "../stream.js";
import { t } from "../words.js";
import { paintActions } from "./actions.js";
import { boardPainter } from "./board.js";
import { paintEnding } from "./ending.js";
import { enterAt } from "./entry.js";
import { hearHint, paintHint } from "./hint.js";
import { paintWelcome } from "./invite.js";
import { paintLaying } from "./laying.js";
import { hear, paintNews, sinceLastVerdict } from "./news.js";
import { paintQuestion } from "./question.js";
import { paintScores } from "./scores.js";
import { paintWho } from "./seats.js";
import { paintSecret } from "./secret.js";
import { DEMO, now, onChange, readBox, repaint } from "./state.js";
import "./taps.js";
import { paintTools } from "./tools.js";
import { paintTrouble } from "./trouble.js";
import { paintTurn } from "./turn.js";

const demo = DEMO ? await import("./demo.js") : null;
if (byId("voice")) await import("./voice.js");

// The board points at the hint and the buttons follow the card, so those two are settled first.
[
  paintHint,
  paintSecret,
  boardPainter(demo?.touch ?? enterAt),
  paintTrouble,
  paintWelcome,
  paintLaying,
  paintWho,
  paintEnding,
  paintTurn,
  paintNews,
  paintQuestion,
  paintActions,
  paintScores,
  paintTools,
].forEach(onChange);

const isHint = ({ code }) => code.startsWith("hint-") && code !== "hint-used";

/** The box gives the tiles their names and thumbnails. It is read once a game. */
async function keepBox(view) {
  if (!view.game || (now.view?.id === view.id && now.box?.game === view.game)) return;
  try {
    await readBox(view.game);
  } catch (error) {
    // Our own pictures serve until the next view.
    if (!error.code) throw error;
  }
}

async function take(view, fresh) {
  await keepBox(view);
  // Whatever was being entered belongs to the game that has gone.
  if (now.view && now.view.id !== view.id) closeSheets();
  now.view = view;
  hear(
    view,
    view.notices.filter((notice) => !notice.private && !isHint(notice)),
    fresh,
  );
  sinceLastVerdict(view.notices)
    .filter((notice) => notice.private || isHint(notice))
    .forEach(hearHint);
  repaint();
}

function showLink(up) {
  if (!up && byId("link").hidden) announce(t("page-unreachable"));
  byId("link").hidden = up;
}

// Views are taken one at a time, in order, though one may have to wait for its box.
let taking = Promise.resolve();
follow((view, fresh) => (taking = taking.then(() => take(view, fresh)).catch(reportError)), showLink);
