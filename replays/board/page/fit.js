// Fitting the board into its room. Its sizes are in em, so the largest font size at which everything fits is used.
// If none will do, the board becomes "tight" and leaves details out.

const FONT_SIZES = [44, 38, 33, 29, 25, 22, 19, 17, 15, 14, 13, 12, 11]; // in pixels, tried in this order
const USUAL_LARGEST_FONT = 22;

// The board shrinks when it must, but grows only with a new fight or window, so that it does not pulse.
const fitted = { sizeIndex: 0, isTight: false, occasion: "" };

/**
 * @param {HTMLElement} board
 * @param {Scene} scene
 */
function fitBoard(board, scene) {
  const occasion = `${scene.occasion} ${innerWidth} ${innerHeight}`;
  if (occasion !== fitted.occasion) {
    fitted.occasion = occasion;
    fitted.sizeIndex = FONT_SIZES.findIndex((size) => size <= (scene.largest ?? USUAL_LARGEST_FONT));
    fitted.isTight = false;
  }
  board.classList.toggle("tight", fitted.isTight);
  board.style.fontSize = FONT_SIZES[fitted.sizeIndex] + "px";
  const isCut = (label) => label.scrollWidth > label.clientWidth;
  const fits = () => !overflows(board) && ![...board.querySelectorAll(".life span, .badge")].some(isCut);
  while (!fits() && fitted.sizeIndex < FONT_SIZES.length - 1) {
    fitted.sizeIndex++;
    board.style.fontSize = FONT_SIZES[fitted.sizeIndex] + "px";
  }
  fitted.isTight ||= overflows(board);
  board.classList.toggle("tight", fitted.isTight);
}
