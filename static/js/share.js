// Shares a game's result.

export function offerSharing() {}
