// A table's socket, which comes back by itself when the network does.
const NO_SEAT = 4403;
const REPLACED = 4409;
const PING_SECONDS = 8;

export function connect(table, token, on) {
  let socket;
  let failures = 0;
  let heard = 0;
  let ended = false;

  function lost() {
    socket.onclose = socket.onmessage = null;
    socket.close();
    heard = 0;
    on.offline();
    setTimeout(open, Math.min(4000, 250 * 2 ** failures++));
  }

  function open() {
    socket = new WebSocket(`${location.protocol.replace("http", "ws")}//${location.host}/v1/tables/${table}/socket`);
    socket.onopen = () => socket.send(JSON.stringify({ token }));
    socket.onmessage = ({ data }) => {
      [failures, heard] = [0, Date.now()];
      const message = JSON.parse(data);
      on[message.type]?.(message);
    };
    socket.onclose = ({ code }) => {
      ended = code === NO_SEAT || code === REPLACED;
      ended ? on[code === NO_SEAT ? "unseated" : "replaced"]() : lost();
    };
  }

  function send(move, values = {}) {
    const ready = heard > 0 && socket.readyState === WebSocket.OPEN;
    if (ready) socket.send(JSON.stringify({ move, ...values }));
    return ready;
  }

  // A phone that changes network leaves a socket that looks open and hears nothing.
  setInterval(() => {
    if (!ended && heard) Date.now() - heard > 2500 * PING_SECONDS ? lost() : send("ping");
  }, PING_SECONDS * 1000);
  open();
  return send;
}
