// Returns the lowest contrast of any text, by the formula of WCAG 2.
(() => {
  const canvas = document.createElement("canvas").getContext("2d", { willReadFrequently: true });
  const luminance = (colour) => {
    canvas.fillStyle = colour;
    canvas.fillRect(0, 0, 1, 1);
    const linear = (byte) =>
      byte / 255 <= 0.04045 ? byte / 255 / 12.92 : ((byte / 255 + 0.055) / 1.055) ** 2.4;
    const [red, green, blue] = [...canvas.getImageData(0, 0, 1, 1).data].map(linear);
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue;
  };
  const backgroundOf = (element) => {
    const colour = getComputedStyle(element).backgroundColor;
    return colour === "rgba(0, 0, 0, 0)" ? backgroundOf(element.parentElement) : colour;
  };
  let lowest = Infinity;
  const exempt = "script, dialog, dialog *, :disabled, :disabled *, .unseen, noscript";
  for (const element of document.querySelectorAll(`body :not(${exempt})`)) {
    if (getComputedStyle(element).opacity < 1 && element.textContent) return 0;
    const hasText = [...element.childNodes].some(
      (node) => node.nodeType === Node.TEXT_NODE && node.data.trim(),
    );
    if (!hasText || element.closest("svg")) continue;
    const pair = [luminance(getComputedStyle(element).color), luminance(backgroundOf(element))];
    lowest = Math.min(lowest, (Math.max(...pair) + 0.05) / (Math.min(...pair) + 0.05));
  }
  return lowest;
})();
