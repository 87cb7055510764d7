// Receives files that are dropped anywhere on the page.

export function listenForDrops(onDrop: (files: File[]) => void): void {
  function handleDrag(event: DragEvent): void {
    if (!event.dataTransfer?.types.includes("Files")) return;
    // Otherwise the editor would paste a file's bytes, or the browser leave the page for it.
    event.preventDefault();
    event.stopPropagation();
    document.body.classList.toggle("dropping", event.type === "dragover");
    if (event.type === "drop") onDrop([...event.dataTransfer.files]);
  }

  for (const type of ["dragover", "dragleave", "drop"] as const) addEventListener(type, handleDrag, true);
}
