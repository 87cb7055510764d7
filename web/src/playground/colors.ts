// Reads and writes the colours that scripts give as strings, and converts them for the picker.

/** The engine knows the names of CSS. */
export const COLOR_NAMES = `aliceblue antiquewhite aqua aquamarine azure beige bisque black blanchedalmond blue
  blueviolet brown burlywood cadetblue chartreuse chocolate coral cornflowerblue cornsilk crimson cyan darkblue
  darkcyan darkgoldenrod darkgray darkgreen darkgrey darkkhaki darkmagenta darkolivegreen darkorange darkorchid
  darkred darksalmon darkseagreen darkslateblue darkslategray darkslategrey darkturquoise darkviolet deeppink
  deepskyblue dimgray dimgrey dodgerblue firebrick floralwhite forestgreen fuchsia gainsboro ghostwhite gold goldenrod
  gray green greenyellow grey honeydew hotpink indianred indigo ivory khaki lavender lavenderblush lawngreen
  lemonchiffon lightblue lightcoral lightcyan lightgoldenrodyellow lightgray lightgreen lightgrey lightpink
  lightsalmon lightseagreen lightskyblue lightslategray lightslategrey lightsteelblue lightyellow lime limegreen linen
  magenta maroon mediumaquamarine mediumblue mediumorchid mediumpurple mediumseagreen mediumslateblue
  mediumspringgreen mediumturquoise mediumvioletred midnightblue mintcream mistyrose moccasin navajowhite navy oldlace
  olive olivedrab orange orangered orchid palegoldenrod palegreen paleturquoise palevioletred papayawhip peachpuff
  peru pink plum powderblue purple rebeccapurple red rosybrown royalblue saddlebrown salmon sandybrown seagreen
  seashell sienna silver skyblue slateblue slategray slategrey snow springgreen steelblue tan teal thistle tomato
  turquoise violet wheat white whitesmoke yellow yellowgreen transparent`.split(/\s+/);

/** The hue is in degrees, and the rest goes from 0 to 1. */
export interface Hsva {
  hue: number;
  saturation: number;
  value: number;
  alpha: number;
}

export function isHexColor(text: string): boolean {
  return /^#([\da-f]{3,4}|[\da-f]{6}|[\da-f]{8})$/i.test(text);
}

export function isColor(text: string): boolean {
  return isHexColor(text) || COLOR_NAMES.includes(text.toLowerCase());
}

/** Returns red, green, blue and alpha from 0 to 1. The browser looks up a name. */
function channelsOf(color: string): number[] {
  const context = document.createElement("canvas").getContext("2d");
  if (context && !isHexColor(color)) context.fillStyle = color;
  const hex = isHexColor(color) ? color : String(context?.fillStyle);
  if (!isHexColor(hex)) return [0, 0, 0, 0];
  const digits = hex.length > 5 ? hex.slice(1) : hex.slice(1).replace(/./g, "$&$&");
  return (digits.match(/../g) ?? []).map((pair) => parseInt(pair, 16) / 255);
}

export function toHsva(color: string): Hsva {
  const [red = 0, green = 0, blue = 0, alpha = 1] = channelsOf(color);
  const value = Math.max(red, green, blue);
  const chroma = value - Math.min(red, green, blue);
  const sixths =
    value === red
      ? (green - blue) / chroma + 6
      : value === green
        ? (blue - red) / chroma + 2
        : (red - green) / chroma + 4;
  return { hue: chroma && (60 * sixths) % 360, saturation: value && chroma / value, value, alpha };
}

export function toHex({ hue, saturation, value, alpha }: Hsva): string {
  const channels = [5, 3, 1].map((offset) => {
    const sixths = (offset + hue / 60) % 6;
    return value * (1 - saturation * Math.max(0, Math.min(sixths, 4 - sixths, 1)));
  });
  const bytes = [...channels, ...(alpha < 1 ? [alpha] : [])].map((channel) => Math.round(channel * 255));
  return `#${bytes.map((byte) => byte.toString(16).padStart(2, "0")).join("")}`;
}
