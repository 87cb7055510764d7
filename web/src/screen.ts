// Draws the engine's quads with WebGL 2.
// The build translates the shaders from src/render/quads.wgsl.
import backdropSource from "shaders/backdrop.glsl";
import paintSource from "shaders/paint.glsl";
import placeSource from "shaders/place.glsl";
import type { Engine, Frame } from "./engine";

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

export class Screen {
  /** This is the longest side that a texture may have, in pixels. */
  readonly maxTextureSide: number;
  /** This is the longest side that the canvas may have, in pixels. */
  readonly maxCanvasSide: number;
  private readonly gl: WebGL2RenderingContext;
  private readonly backdrop: WebGLProgram;
  private readonly paint: WebGLProgram;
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
    this.backdrop = link(gl, backdropSource);
    this.paint = link(gl, paintSource);
    const indices = gl.createBuffer();
    this.own = createQuads(gl, indices);
    this.bricks = createQuads(gl, indices);
    gl.bindTexture(gl.TEXTURE_2D, gl.createTexture());
    gl.texParameteri(gl.TEXTURE_2D, gl.TEXTURE_MIN_FILTER, gl.LINEAR);
    gl.blendFunc(gl.ONE, gl.ONE_MINUS_SRC_ALPHA);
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
    gl.viewport(0, 0, gl.drawingBufferWidth, gl.drawingBufferHeight);
    gl.clear(gl.COLOR_BUFFER_BIT);
    gl.disable(gl.BLEND);
    gl.useProgram(this.backdrop);
    this.drawQuads(this.own, 0, frame.backdropQuads);
    gl.enable(gl.BLEND);
    gl.useProgram(this.paint);
    this.drawQuads(this.own, frame.backdropQuads, frame.bricksAt ?? quads);
    if (frame.bricksAt === null) return;
    this.drawQuads(this.bricks, 0, bricks);
    this.drawQuads(this.own, frame.bricksAt, quads);
  }

  private drawQuads({ layout }: Quads, start: number, end: number): void {
    const { gl } = this;
    gl.bindVertexArray(layout);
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
