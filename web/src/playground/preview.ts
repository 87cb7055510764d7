// Shows a file that is not text, and how a script names it.
import { make } from "../dom";
import type { Bytes } from "./files";
import type { MediaType } from "./kinds";

const USES: Partial<Record<MediaType, string>> = { picture: "image = ", sound: "sound.play ", font: "font = " };

export class Preview {
  private objectUrl = "";
  private bytes: Bytes | undefined;

  constructor(private readonly root: HTMLElement) {}

  show(path: string, bytes: Bytes, mediaType?: MediaType): void {
    if (bytes === this.bytes && path === this.root.ariaLabel) return;
    this.hide();
    const src = (this.objectUrl = URL.createObjectURL(new Blob([bytes])));
    const about = make("p", {}, `${Math.ceil(bytes.length / 1024).toLocaleString("en")} KiB`);
    if (mediaType === "picture") {
      const picture = make("img", { src, alt: path });
      picture.onload = () => about.prepend(`${picture.naturalWidth} × ${picture.naturalHeight} px, `);
      this.root.append(picture);
    } else if (mediaType === "sound") {
      this.root.append(make("audio", { src, controls: true }));
    }
    const [use, name] = [mediaType && USES[mediaType], /(?:^|\/)assets\/(.*)/.exec(path)?.[1]];
    this.root.append(
      about,
      ...(use && name ? [make("p", {}, "In a script: ", make("code", {}, use + JSON.stringify(name)))] : []),
    );
    Object.assign(this.root, { hidden: false, ariaLabel: path });
    this.bytes = bytes;
  }

  hide(): void {
    URL.revokeObjectURL(this.objectUrl);
    this.root.replaceChildren();
    this.root.hidden = true;
    this.bytes = undefined;
  }
}
