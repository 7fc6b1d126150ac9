// Marks the page `short` while a keyboard leaves little of it. Safari shrinks only the visual viewport, which CSS cannot see.
const SHORT_PIXELS = 560;

function fit() {
  const height = visualViewport.height * visualViewport.scale;
  document.documentElement.classList.toggle("short", height < SHORT_PIXELS);
  if (height < SHORT_PIXELS && document.activeElement?.id === "say") scrollTo(0, 0);
}

export function followKeyboard() {
  visualViewport.addEventListener("resize", fit);
  addEventListener("focusin", fit);
  fit();
}
