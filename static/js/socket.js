// The socket on which the server says "game X is at version N".

const FIRST_RETRY_MS = 500;
const SLOWEST_RETRY_MS = 10_000;

// Reconnects after any close, a clean one too. `onOpen` is the moment to fetch whatever was missed.
export function listen({ onNotice, onOpen }) {
  let socket;
  let retryMs = FIRST_RETRY_MS;

  function connect() {
    socket = new WebSocket(`${location.protocol === "https:" ? "wss" : "ws"}://${location.host}/ws/`);
    socket.onmessage = (message) => onNotice(JSON.parse(message.data));
    socket.onopen = () => {
      retryMs = FIRST_RETRY_MS;
      onOpen();
    };
    socket.onclose = () => {
      setTimeout(connect, retryMs);
      retryMs = Math.min(retryMs * 2, SLOWEST_RETRY_MS);
    };
  }

  connect();
  return { isOpen: () => socket.readyState === WebSocket.OPEN };
}
