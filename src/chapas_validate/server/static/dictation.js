// The microphone button, where the browser can recognise speech.
import { byId } from "./parts.js";

const Recognition = window.SpeechRecognition ?? window.webkitSpeechRecognition;

// `on` has language(), listening(), heard(text, final) and failed().
export function offerDictation(on) {
  const button = byId("dictate");
  let running;
  button.hidden = !Recognition;
  button.addEventListener("click", () => {
    if (running) return running.stop();
    running = Object.assign(new Recognition(), { lang: on.language().split("-x-")[0], interimResults: true });
    running.onresult = ({ results }) => on.heard([...results].map((result) => result[0].transcript).join("").trim(), results[results.length - 1].isFinal);
    running.onerror = on.failed;
    running.onend = () => {
      running = null;
      button.setAttribute("aria-pressed", "false");
    };
    button.setAttribute("aria-pressed", "true");
    on.listening();
    running.start();
  });
}
