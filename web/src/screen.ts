// Draws the engine's quads with WebGL 2.
// The build translates the shaders from the WGSL files in src/render.
import backdrop from "shaders/backdrop.glsl";
import blur from "shaders/blur.glsl";
import paint from "shaders/paint.glsl";
import placeSource from "shaders/place.glsl";
import present from "shaders/present.glsl";
import shrink from "shaders/shrink.glsl";
import type { Batch, Engine, Frame, Pass } from "./engine";

const FRAGMENT_SHADERS = { backdrop, paint, shrink, blur, present };
/** This is the size of `Vertex` in src/render/painter.rs. */
const VERTEX_BYTES = 40;
const QUAD_BYTES = 4 * VERTEX_BYTES;

function link(gl: WebGL2RenderingContext, fragmentSource: string): WebGLProgram {
  const program = gl.createProgram();
  const sources = [
    [gl.VERTEX_SHADER, placeSource],
    [gl.FRAGMENT_SHADER, fragmentSource],
  ] as const;
  for (const [kind, source] of sources) {
    const shader = gl.createShader(kind);
    if (!shader) continue;
    gl.shaderSource(shader, source);
    gl.compileShader(shader);
    gl.attachShader(program, shader);
  }
  gl.linkProgram(program);
  if (!gl.getProgramParameter(program, gl.LINK_STATUS) && !gl.isContextLost()) {
    throw new Error(`The graphics card refuses the game's shader: ${gl.getProgramInfoLog(program)}`);
  }
  return program;
}

/** A lost context reports no limits. WebGL 2 guarantees 2,048 pixels. */
function limitOf(gl: WebGL2RenderingContext, name: GLenum): number {
  const limit = (gl.getParameter(name) as number | Int32Array | null) ?? 2048;
  return typeof limit === "number" ? limit : Math.min(...limit);
}

/** This pairs a vertex buffer of quads with its layout. */
interface Quads {
  buffer: WebGLBuffer;
  layout: WebGLVertexArrayObject;
}

function createQuads(gl: WebGL2RenderingContext, indices: WebGLBuffer): Quads {
  const quads = { buffer: gl.createBuffer(), layout: gl.createVertexArray() };
  gl.bindVertexArray(quads.layout);
  gl.bindBuffer(gl.ARRAY_BUFFER, quads.buffer);
  gl.bindBuffer(gl.ELEMENT_ARRAY_BUFFER, indices);
  const attributes = [
    [2, gl.FLOAT, 0],
    [2, gl.FLOAT, 8],
    [4, gl.UNSIGNED_BYTE, 16],
    [4, gl.FLOAT, 20],
    [1, gl.UNSIGNED_INT, 36],
  ] as const;
  attributes.forEach(([size, type, offset], index) => {
    gl.enableVertexAttribArray(index);
    if (type === gl.UNSIGNED_INT) gl.vertexAttribIPointer(index, size, type, VERTEX_BYTES, offset);
    else gl.vertexAttribPointer(index, size, type, type === gl.UNSIGNED_BYTE, VERTEX_BYTES, offset);
  });
  return quads;
}

/** Makes a texture without mipmaps, and leaves it bound. */
function createTexture(gl: WebGL2RenderingContext): WebGLTexture {
  const texture = gl.createTexture();
  gl.bindTexture(gl.TEXTURE_2D, texture);
  gl.texParameteri(gl.TEXTURE_2D, gl.TEXTURE_MIN_FILTER, gl.LINEAR);
  for (const axis of [gl.TEXTURE_WRAP_S, gl.TEXTURE_WRAP_T]) gl.texParameteri(gl.TEXTURE_2D, axis, gl.CLAMP_TO_EDGE);
  return texture;
}

/** This is the picture of a pass that a later pass reads. */
interface Picture {
  texture: WebGLTexture;
  framebuffer: WebGLFramebuffer;
  size: string;
}

export class Screen {
  /** This is the longest side that a texture may have, in pixels. */
  readonly maxTextureSide: number;
  /** This is the longest side that the canvas may have, in pixels. */
  readonly maxCanvasSide: number;
  private readonly gl: WebGL2RenderingContext;
  /** A filter's program is linked only once a game uses it. */
  private readonly programs: Partial<Record<Batch["shader"], WebGLProgram>>;
  private readonly atlas: WebGLTexture;
  private readonly pictures: Picture[] = [];
  private readonly own: Quads;
  private readonly bricks: Quads;
  /** This is the size of the bricks' buffer, in bytes. */
  private brickCapacity = 0;
  private atlasSide = 0;
  private indexedQuads = 0;

  /** A restored context has lost all its objects, so it needs a new `Screen`. */
  constructor(canvas: HTMLCanvasElement) {
    const gl = canvas.getContext("webgl2", { alpha: false, antialias: false, depth: false });
    if (!gl) throw new Error("This game needs WebGL 2, which this browser lacks or has switched off.");
    this.gl = gl;
    this.maxTextureSide = limitOf(gl, gl.MAX_TEXTURE_SIZE);
    this.maxCanvasSide = Math.min(
      this.maxTextureSide,
      limitOf(gl, gl.MAX_RENDERBUFFER_SIZE),
      limitOf(gl, gl.MAX_VIEWPORT_DIMS),
    );
    this.programs = { backdrop: link(gl, backdrop), paint: link(gl, paint) };
    const indices = gl.createBuffer();
    this.own = createQuads(gl, indices);
    this.bricks = createQuads(gl, indices);
    this.atlas = createTexture(gl);
    gl.clearColor(0, 0, 0, 1);
  }

  get isLost(): boolean {
    return this.gl.isContextLost();
  }

  draw(engine: Engine, frame: Frame): void {
    const { gl } = this;
    // An unchanged frame is not drawn, so a paused page leaves the GPU idle.
    if (!frame.isNew && frame.patches.length === 0 && frame.atlasSide === this.atlasSide) return;
    const quads = frame.quads[1] / QUAD_BYTES;
    const bricks = frame.bricks[1] / QUAD_BYTES;
    this.uploadAtlas(engine, frame);
    this.uploadIndices(Math.max(quads, bricks));
    this.uploadBricks(engine, frame);
    gl.bindBuffer(gl.ARRAY_BUFFER, this.own.buffer);
    gl.bufferData(gl.ARRAY_BUFFER, engine.bytes(frame.quads), gl.STREAM_DRAW);
    frame.passes.forEach((pass, index) => {
      const isLast = index === frame.passes.length - 1;
      gl.bindFramebuffer(gl.FRAMEBUFFER, isLast ? null : this.pictureFor(index, pass).framebuffer);
      const [width, height] = isLast ? [gl.drawingBufferWidth, gl.drawingBufferHeight] : pass.size;
      gl.viewport(0, 0, width, height);
      gl.disable(gl.SCISSOR_TEST);
      gl.clear(gl.COLOR_BUFFER_BIT);
      for (const batch of pass.batches) this.drawBatch(batch, height);
    });
  }

  private pictureFor(index: number, { size }: Pass): Picture {
    const { gl } = this;
    const picture = (this.pictures[index] ??= {
      texture: createTexture(gl),
      framebuffer: gl.createFramebuffer(),
      size: "",
    });
    if (picture.size !== String(size)) {
      picture.size = String(size);
      gl.bindTexture(gl.TEXTURE_2D, picture.texture);
      gl.texImage2D(gl.TEXTURE_2D, 0, gl.RGBA8, ...size, 0, gl.RGBA, gl.UNSIGNED_BYTE, null);
      gl.bindFramebuffer(gl.FRAMEBUFFER, picture.framebuffer);
      gl.framebufferTexture2D(gl.FRAMEBUFFER, gl.COLOR_ATTACHMENT0, gl.TEXTURE_2D, picture.texture, 0);
    }
    return picture;
  }

  private drawBatch({ shader, blend, source, clip, isBricks, quads: [start, end] }: Batch, height: number): void {
    const { gl } = this;
    gl.useProgram((this.programs[shader] ??= link(gl, FRAGMENT_SHADERS[shader])));
    gl.bindTexture(gl.TEXTURE_2D, (source !== null && this.pictures[source]?.texture) || this.atlas);
    gl[blend ? "enable" : "disable"](gl.BLEND);
    const factors = [
      blend === "multiply" ? gl.DST_COLOR : gl.ONE,
      blend === "add" ? gl.ONE : gl.ONE_MINUS_SRC_ALPHA,
    ] as const;
    gl.blendFuncSeparate(...factors, gl.ONE, gl.ONE_MINUS_SRC_ALPHA);
    gl[clip ? "enable" : "disable"](gl.SCISSOR_TEST);
    if (clip) gl.scissor(clip[0], height - clip[1] - clip[3], clip[2], clip[3]);
    gl.bindVertexArray((isBricks ? this.bricks : this.own).layout);
    if (end > start) gl.drawElements(gl.TRIANGLES, 6 * (end - start), gl.UNSIGNED_INT, 24 * start);
  }

  private uploadBricks(engine: Engine, { bricks: [address, length], brickChanges }: Frame): void {
    const { gl } = this;
    gl.bindBuffer(gl.ARRAY_BUFFER, this.bricks.buffer);
    const mustGrow = length > this.brickCapacity;
    if (mustGrow) {
      this.brickCapacity = Math.ceil(1.25 * length);
      gl.bufferData(gl.ARRAY_BUFFER, this.brickCapacity, gl.DYNAMIC_DRAW);
    }
    for (const [start, end] of mustGrow ? [[0, length / QUAD_BYTES] as const] : brickChanges) {
      const offset = start * QUAD_BYTES;
      gl.bufferSubData(gl.ARRAY_BUFFER, offset, engine.bytes([address + offset, (end - start) * QUAD_BYTES]));
    }
  }

  /** Call this for a new engine, whose atlas begins empty. */
  resetAtlas(): void {
    this.atlasSide = 0;
  }

  private uploadAtlas(engine: Engine, { atlasSide, patches }: Frame): void {
    const { gl } = this;
    gl.bindTexture(gl.TEXTURE_2D, this.atlas);
    if (atlasSide !== this.atlasSide) {
      gl.texImage2D(gl.TEXTURE_2D, 0, gl.RGBA8, atlasSide, atlasSide, 0, gl.RGBA, gl.UNSIGNED_BYTE, null);
      this.atlasSide = atlasSide;
    }
    for (const { x, y, width, pixels } of patches) {
      const height = pixels[1] / 4 / width;
      gl.texSubImage2D(gl.TEXTURE_2D, 0, x, y, width, height, gl.RGBA, gl.UNSIGNED_BYTE, engine.bytes(pixels));
    }
  }

  private uploadIndices(quads: number): void {
    if (quads <= this.indexedQuads) return;
    this.indexedQuads = Math.max(2 * quads, 1024);
    const indices = new Uint32Array(6 * this.indexedQuads);
    for (let quad = 0; quad < this.indexedQuads; quad++) {
      const first = 4 * quad;
      indices.set([first, first + 1, first + 2, first + 2, first + 1, first + 3], 6 * quad);
    }
    this.gl.bufferData(this.gl.ELEMENT_ARRAY_BUFFER, indices, this.gl.STATIC_DRAW);
  }
}
