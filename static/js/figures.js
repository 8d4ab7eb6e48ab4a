// Adds up figures as they are typed. It is only a preview: the server reads and checks them again.

export function figureIn(input, isNegative = false) {
  const size = Number(input.value.replace(/\D/g, ""));
  return isNegative || /[-−–(]/.test(input.value) ? -size : size;
}

export const written = (figure) => figure.toLocaleString(document.documentElement.lang).replace("-", "−");
