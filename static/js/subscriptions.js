// This browser's subscription to Web Push: making it, and making it again when it has been lost.

import { THIS_TAB, recall, remember } from "./storage.js";

export const SETTINGS = "/settings/notifications/";
const CHECK_EVERY_MS = 3_600_000;

export const canPush = "serviceWorker" in navigator && "PushManager" in window;
// Only iPhones and iPads say whether a page stands alone. They take push once the site is on the Home Screen.
export const needsHomeScreen = !canPush && isSecureContext && navigator.standalone === false;

// The site has turned the subscription down. The message is for the player.
export class Refusal extends Error {}

const fetchDevices = async () => (await fetch(`${SETTINGS}devices/`)).json();

export async function subscribe() {
  // First, because Safari asks only while the tap is fresh.
  await Notification.requestPermission();
  const devices = await fetchDevices();
  await save(await workingSubscription(devices), devices);
}

// Browsers and push services both drop subscriptions without a word. Only one that the site still lists for this
// player is renewed, so that neither “Stop push” nor another player's choice in this browser is undone.
export async function renewIfLost() {
  const isDue = Date.now() - recall("push checked", THIS_TAB) > CHECK_EVERY_MS;
  if (!canPush || Notification.permission !== "granted" || !isDue) return;
  const registration = await navigator.serviceWorker.getRegistration();
  const former = recall("push endpoint") ?? (await registration?.pushManager.getSubscription())?.endpoint;
  if (!former) return;
  const devices = await fetchDevices();
  if ([...devices.working, ...devices.lost].includes(former)) {
    remember("push endpoint", former);
    const subscription = await workingSubscription(devices);
    if (!devices.working.includes(subscription.endpoint)) await save(subscription, devices, former);
  }
  remember("push checked", Date.now(), THIS_TAB);
}

async function workingSubscription({ worker, key, lost }) {
  await navigator.serviceWorker.register(worker);
  const { pushManager } = await navigator.serviceWorker.ready;
  const options = { userVisibleOnly: true, applicationServerKey: key };
  const old = await pushManager.getSubscription();
  if (!old) return pushManager.subscribe(options);
  const replace = () => old.unsubscribe().then(() => pushManager.subscribe(options));
  // Subscribing gives the old one back, or fails if that was made with an earlier key of the site's.
  return lost.includes(old.endpoint) ? replace() : pushManager.subscribe(options).catch(replace);
}

async function save(subscription, { token }, former = "") {
  const { endpoint, keys } = subscription.toJSON();
  const body = new URLSearchParams({ endpoint, ...keys, former, csrfmiddlewaretoken: token });
  const response = await fetch(`${SETTINGS}subscribe/`, { method: "POST", body });
  if (response.status === 422) throw new Refusal(await response.text());
  if (!response.ok) throw new Error(response.statusText);
  remember("push endpoint", endpoint);
}
