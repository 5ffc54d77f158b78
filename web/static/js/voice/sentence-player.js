// Plays the hub's sentences one at a time, and falls back on the browser's own voice when one has no sound.

const USUAL_RATE = 175; // words a minute

export class SentencePlayer {
  /** @type {AudioContext | undefined} */
  #context;
  /** @type {{stop(): void} | null} */
  #playing = null;
  #ended;

  /** @param {() => void} ended */
  constructor(ended) {
    this.#ended = ended;
  }

  get busy() {
    return this.#playing !== null;
  }

  /** Call it from a tap. */
  wake() {
    // Or an iPhone's silent switch would mute the narrator.
    if (navigator.audioSession) navigator.audioSession.type = "playback";
    this.#context ??= new AudioContext();
    this.#context.resume();
  }

  stop() {
    const playing = this.#playing;
    this.#playing = null;
    playing?.stop();
  }

  /** @param {Sentence} sentence */
  async signal({ sound }) {
    if (sound) (await this.#source(sound)).start();
  }

  /** @param {Sentence} sentence */
  async say({ sound, text, language, rate }) {
    const turn = { stop() {} };
    this.#playing = turn;
    const finish = () => {
      if (this.#playing !== turn) return;
      this.#playing = null;
      this.#ended();
    };
    const source = sound && (await this.#source(sound).catch(() => null));
    if (this.#playing !== turn) return;
    if (source) {
      source.onended = finish;
      turn.stop = () => source.stop();
      source.start();
    } else if (window.speechSynthesis) {
      const voice = { lang: language, rate: rate / USUAL_RATE, onend: finish, onerror: finish };
      turn.stop = () => speechSynthesis.cancel();
      speechSynthesis.speak(Object.assign(new SpeechSynthesisUtterance(text), voice));
    } else finish();
  }

  /** @param {string} base64 */
  async #source(base64) {
    this.#context ??= new AudioContext();
    const bytes = Uint8Array.from(atob(base64), (letter) => letter.charCodeAt(0));
    const source = this.#context.createBufferSource();
    source.buffer = await this.#context.decodeAudioData(bytes.buffer);
    source.connect(this.#context.destination);
    return source;
  }
}
