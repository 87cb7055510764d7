// Tells a file's kind from its path, and holds the template for a new file of each kind.

export interface Kind {
  noun: string;
  heading: string;
  /** The paths of such files begin with this. */
  folder: string;
  /** Such files return a call of this function. */
  constructorName?: string;
  template: string;
}

export const SETTINGS = "scripts/game.lua";
export const COVER = "cover.png";

export const LEVEL: Kind = {
  noun: "Level",
  heading: "Levels",
  folder: "levels/",
  constructorName: "Level",
  template: `-- r o y g b p w are colours, 1 to 9 take
-- that many hits, # is steel, * a bomb.
return Level {
  name = "NAME",
  map = [[
    rrrrrrrrrrr
    oo2oo*oo2oo
    yyyyyyyyyyy
    #..ggggg..#
  ]],
}
`,
};

export const LIBRARY: Kind = {
  noun: "Library",
  heading: "Libraries",
  folder: "scripts/lib/",
  template: `-- Other files get this with: require "NAME"
local library = {}

function library.clamp(value, least, most)
  return math.max(least, math.min(value, most))
end

return library
`,
};

export const KINDS: Kind[] = [
  LEVEL,
  {
    noun: "Rule",
    heading: "Rules",
    folder: "scripts/rules/",
    constructorName: "Rule",
    template: `-- A rule runs beside the stock ones. This
-- one pays for each return of the ball.
return Rule {
  state = { returns = 0 },
  on_paddle_hit = function(self, ball)
    self.returns = self.returns + 1
    local points = game.add_score(self.returns)
    fx.text { x = ball.x, y = ball.y, text = points }
  end,
}
`,
  },
  {
    noun: "Power-up",
    heading: "Power-ups",
    folder: "scripts/powerups/",
    constructorName: "Powerup",
    template: `-- It falls from bricks by chance. To try it,
-- enter in the console: powerups.grant "NAME"
return Powerup {
  color = "gold",
  duration = 8,
  modify = { ball_radius = 2, paddle_width = 1.3 },
}
`,
  },
  {
    noun: "Brick",
    heading: "Bricks",
    folder: "scripts/bricks/",
    constructorName: "Brick",
    template: `-- Paint with it, or give it a letter in a
-- level: key = { X = "NAME" }
return Brick {
  hp = 3,
  color = "orchid",
  label = "?",
  on_break = function(self)
    fx.ring { x = self.x, y = self.y, radius = 80 }
  end,
}
`,
  },
  {
    noun: "Sprite",
    heading: "Sprites",
    folder: "scripts/sprites/",
    constructorName: "Sprite",
    template: `-- Add one from a handler or the console:
-- sprites.add { kind = "NAME", x = 400 }
return Sprite {
  shape = "circle",
  color = "gold",
  gravity = 300,
  on_tick = function(self)
    if self.y > game.height then self:remove() end
  end,
  on_touch = function(self, other)
    if other.type ~= "paddle" then return end
    game.add_score(25)
    self:remove()
  end,
}
`,
  },
  LIBRARY,
];

export const GAME: Kind = {
  noun: "Settings",
  heading: "Settings",
  folder: "scripts/",
  constructorName: "Game",
  template: `-- Settings for every level. What is left out
-- comes from the stock game.
return Game {
  title = "My game",
  lives = 3,
}
`,
};

const MEDIA_TYPES = {
  picture: /\.(png|jpe?g|webp)$/i,
  sound: /\.(wav|ogg|oga|mp3|flac)$/i,
  font: /\.(ttf|otf|ttc)$/i,
  script: /\.lua$/i,
  catalogue: /\.po$/i,
  text: /(\.(txt|md)|(^|\/)[^./]+)$/i,
};

export type MediaType = keyof typeof MEDIA_TYPES;

export function mediaTypeOf(path: string): MediaType | undefined {
  return (Object.keys(MEDIA_TYPES) as MediaType[]).find((mediaType) => MEDIA_TYPES[mediaType].test(path));
}

export function isLevel(path: string): boolean {
  return path.startsWith(LEVEL.folder) && mediaTypeOf(path) === "script";
}
