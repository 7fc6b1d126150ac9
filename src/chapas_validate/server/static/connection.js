// A table's socket, which comes back by itself when the network does.
const ENDINGS = { 4403: "unseated", 4409: "replaced", 4503: "setAside" };
const PING_SECONDS = 8;
const OPENING_SECONDS = 8;

// `on` has a handler for each type of message, and down(reason) for "reconnecting", "timedOut" or one of ENDINGS.
export function connect(table, token, on) {
  let socket;
  let failures = 0;
  let heard = 0;
  let timer;

  function hangUp() {
    clearTimeout(timer);
    heard = 0;
    if (!socket) return;
    socket.onclose = socket.onmessage = socket.onopen = null;
    socket.close();
  }

  function lost(reason) {
    hangUp();
    on.down(reason);
    timer = setTimeout(open, Math.min(4000, 250 * 2 ** failures++));
  }

  function open() {
    hangUp();
    // A proxy or a captive network can leave a socket opening for minutes, with no error.
    timer = setTimeout(() => lost("timedOut"), OPENING_SECONDS * 1000);
    socket = new WebSocket(`${location.protocol.replace("http", "ws")}//${location.host}/v1/tables/${table}/socket`);
    socket.onopen = () => socket.send(JSON.stringify({ token }));
    socket.onmessage = ({ data }) => {
      clearTimeout(timer);
      [failures, heard] = [0, Date.now()];
      const message = JSON.parse(data);
      on[message.type]?.(message);
    };
    socket.onclose = ({ code }) => {
      if (!ENDINGS[code]) return lost("reconnecting");
      hangUp();
      on.down(ENDINGS[code]);
    };
  }

  function send(move, values = {}) {
    const ready = heard > 0 && socket.readyState === WebSocket.OPEN;
    if (ready) socket.send(JSON.stringify({ move, ...values }));
    return ready;
  }

  // A phone that changes network leaves a socket that looks open and hears nothing.
  setInterval(() => {
    if (heard) Date.now() - heard > 2500 * PING_SECONDS ? lost("reconnecting") : send("ping");
  }, PING_SECONDS * 1000);
  open();
  return { send, retry: open };
}
