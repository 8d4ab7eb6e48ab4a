// The table's requests carry the token from the cookie, so the server need not write one into every answer.

export function csrfHeaders() {
  const token = document.cookie.match(/(?:^|; )csrftoken=(\w+)/)?.[1];
  return token ? { "X-CSRFToken": token } : {};
}
