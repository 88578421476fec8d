// Asks the server now and then whether the screen has changed.
// Streamlit's own timer (run_every) can carry a message or a click that is about to be sent, which then counts twice.

const EVERY_MS = 2000;
let timer = null;

export default function ({ setTriggerValue }) {
  clearInterval(timer);
  timer = setInterval(() => {
    if (document.querySelector("[data-test-script-state=notRunning]")) setTriggerValue("beat", true);
  }, EVERY_MS);
}
