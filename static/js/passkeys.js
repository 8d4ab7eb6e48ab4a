// Shows a passkey's button where the browser has passkeys, and hands it to allauth's script.

const { addForm, loginForm } = window.allauth.webauthn.forms;
const add = document.getElementById("add-passkey");
const use = document.getElementById("use-passkey");

if ("PublicKeyCredential" in window) {
  const credential = "id_credential";
  if (add) addForm({ ids: { add: add.id, credential, passwordless: "passwordless", data: "passkey-options" } });
  else loginForm({ ids: { login: use.id, credential } });
  (add ?? use).hidden = false;
  document.getElementById("no-passkeys")?.remove();
}

document.addEventListener("allauth.error", (event) => {
  event.preventDefault();
  const failure = document.getElementById("passkey-failed");
  failure.hidden = false;
  failure.scrollIntoView({ block: "center" });
});
