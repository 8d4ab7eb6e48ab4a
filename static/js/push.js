// Subscribes this browser to Web Push.

const form = document.getElementById("push");
const button = document.getElementById("push-on");
const failed = document.getElementById("push-failed");

async function subscribe() {
  // First, because Safari asks only while the tap is fresh.
  await Notification.requestPermission();
  await navigator.serviceWorker.register(form.dataset.worker);
  const { pushManager } = await navigator.serviceWorker.ready;
  const options = { userVisibleOnly: true, applicationServerKey: form.dataset.key };
  const subscription = await pushManager.subscribe(options).catch(async (error) => {
    // A subscription made with an earlier key of the site's stands in the way.
    const old = await pushManager.getSubscription();
    if (!old) throw error;
    await old.unsubscribe();
    return pushManager.subscribe(options);
  });
  const { endpoint, keys } = subscription.toJSON();
  const body = new FormData(form);
  for (const [name, value] of Object.entries({ endpoint, ...keys })) body.set(name, value);
  const response = await fetch(form.dataset.subscribe, { method: "POST", body });
  if (response.status === 422) failed.textContent = await response.text();
  if (!response.ok) throw new Error(response.statusText);
  location.reload();
}

if ("serviceWorker" in navigator && "PushManager" in window) {
  document.getElementById("push-unavailable").hidden = true;
  button.hidden = false;
  button.addEventListener("click", () => subscribe().catch(() => (failed.hidden = false)));
}
