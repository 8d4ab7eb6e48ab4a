// What the browser remembers, as JSON. Storage may be missing, forbidden or full, and then nothing is remembered.

// The last argument, for what is forgotten when the tab closes.
export const THIS_TAB = "sessionStorage";

export function remember(key, value, storage = "localStorage") {
  try {
    window[storage].setItem(key, JSON.stringify(value));
  } catch {
    // Whatever is remembered is only a comfort.
  }
}

// Gives null for a key that holds nothing.
export function recall(key, storage = "localStorage") {
  try {
    return JSON.parse(window[storage].getItem(key));
  } catch {
    return null;
  }
}
