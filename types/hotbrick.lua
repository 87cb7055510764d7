---@meta
-- Hotbrick's API, for lua-language-server. `hotbrick stock --types` writes this file.

---A CSS name, "#rrggbb", "#rrggbbaa", or { r, g, b } from 0 to 1.
---@alias hb.Color string|number[]
---The name of a picture in assets/, or a sheet.
---@alias hb.Image string|hb.Sheet
---@alias hb.Object hb.Ball|hb.Brick|hb.Sprite|hb.Paddle

---Seconds to wait, a function to call, a condition to wait for, or the name of the sequence to go on with.
---@alias hb.Step number|string|hb.WaitFor|fun(self: any): hb.Timer?

---@class (exact) hb.Advice
---@field left? boolean # Whether to hold this action.
---@field right? boolean # Whether to hold this action.
---@field up? boolean # Whether to hold this action.
---@field down? boolean # Whether to hold this action.
---@field fire? boolean # Whether to hold this action.
---@field mouse_x? number # Where player 1's pointer should be.
---@field mouse_y? number # Where player 1's pointer should be.

---@class (exact) hb.BallSettings
---@field speed? number # Pixels a second. The default is `360`.
---@field radius? number # Its radius. The default is `7`.
---@field color? hb.Color # Its colour. The default is `"white"`.
---@field image? hb.Image|false # Drawn in place of its shape.
---@field trail? boolean # Whether it glows and leaves a trail. The default is `true`.
---@field gravity? number # What `vy` gains in a second. The default is `0`.
---@field bounciness? number # Times a brick's, it scales its speed along the normal. The default is `1`.
---@field free? boolean # Whether it is a free body. The default is true while it has gravity.
---@field collides? boolean # Whether it bounces off other balls that have this. The default is `false`.

---@class (exact) hb.BounceSettings
---@field paddle_angle? number|false # The ball leaves the paddle this far from vertical at its ends, in proportion between. `false` is a mirror. The default is `60`.
---@field min_angle? number # After a bounce, the ball is at least this far from parallel to the first paddle. The default is `15`.
---@field jitter? number # A bounce off a wall or brick turns by up to this much. The default is `1`.

---@class (exact) hb.Burst
---@field x number # Where it appears.
---@field y number # Where it appears.
---@field color? hb.Color # Its colour. The default is `"white"`.
---@field w? number # The width of the area that they start in. The default is `0`.
---@field h? number # Its height. The default is `0`.
---@field count? number # How many. The default is `14`.
---@field speed? number # The speed of the fastest. The default is `180`.
---@field size? number # The size of the largest. The default is `5`.
---@field life? number # Seconds that they last. The default is `0.6`.
---@field gravity? number # What their speed downward gains in a second. The default is `400`.
---@field glow? boolean # Makes sparks of light in place of chips.

---@class (exact) hb.Card
---@field label string # Its name.
---@field text? string|number # What it does, in smaller letters that wrap.
---@field color? hb.Color # The colour of its card.
---@field image? hb.Image|false # A picture above its name.

---@class (exact) hb.Cast
---@field x number # Where it starts.
---@field y number # Where it starts.
---@field angle number # Its heading in degrees: 0 is right and -90 up.
---@field radius? number # That of the circle. The default is `0`.
---@field distance? number # How far it goes. The default is `100000`.

---@class (exact) hb.CastHit
---@field x number # Where the circle's centre stops.
---@field y number # Where the circle's centre stops.
---@field distance number # How far it has gone.
---@field normal number # The heading straight out of the surface, in degrees.
---@field object? hb.Brick|hb.Paddle # What it has met, unless that is an edge.
---@field side? "left"|"right"|"top"|"bottom" # The edge that it has met.

---@class (exact) hb.Cell
---@field x number # Its centre.
---@field y number # Its centre.
---@field w number # Its width.
---@field h number # Its height.

---@class (exact) hb.DrawCircle
---@field x number # Its centre.
---@field y number # Its centre.
---@field radius number # Its radius.
---@field outline? number # Draws only an edge this thick.
---@field glow? boolean # Draws a soft light instead.
---@field color? hb.Color # Its colour, or an image's tint. The default is `"white"`.
---@field alpha? number # How opaque it is, from 0 to 1. The default is `1`.
---@field layer? number # Higher layers cover lower ones. Objects lie under layer 0 and over the layers below it; particles are at 10. The default is `0`.
---@field follow? hb.Object|false # An object that it moves smoothly with. The default is `self` in a brick's or sprite's `on_draw`.
---@field fixed? boolean # Places it in the view, as the HUD is, and not in the field.

---@class (exact) hb.DrawImage
---@field x number # Its centre.
---@field y number # Its centre.
---@field image hb.Image # A picture in `assets/`, or a sheet.
---@field w? number # Its width. With one side given, it keeps its shape.
---@field h? number # Its height.
---@field frame? integer # The frame of a sheet, from 1. The default is what the sheet's `fps` has reached.
---@field flip? boolean # Mirrors it.
---@field angle? number # Degrees by which it is turned, clockwise. The default is `0`.
---@field color? hb.Color # Its colour, or an image's tint. The default is `"white"`.
---@field alpha? number # How opaque it is, from 0 to 1. The default is `1`.
---@field layer? number # Higher layers cover lower ones. Objects lie under layer 0 and over the layers below it; particles are at 10. The default is `0`.
---@field follow? hb.Object|false # An object that it moves smoothly with. The default is `self` in a brick's or sprite's `on_draw`.
---@field fixed? boolean # Places it in the view, as the HUD is, and not in the field.

---@class (exact) hb.DrawLine
---@field x1 number # One end.
---@field y1 number # One end.
---@field x2 number # The other end.
---@field y2 number # The other end.
---@field width? number # How thick it is. The default is `1`.
---@field color? hb.Color # Its colour, or an image's tint. The default is `"white"`.
---@field alpha? number # How opaque it is, from 0 to 1. The default is `1`.
---@field layer? number # Higher layers cover lower ones. Objects lie under layer 0 and over the layers below it; particles are at 10. The default is `0`.
---@field follow? hb.Object|false # An object that it moves smoothly with. The default is `self` in a brick's or sprite's `on_draw`.
---@field fixed? boolean # Places it in the view, as the HUD is, and not in the field.

---@class (exact) hb.DrawPolygon
---@field vertices number[][]|hb.Point[] # 3 to 64 corners around `x, y`. It may be concave.
---@field x? number # Where the corners count from. The default is `0`.
---@field y? number # Where the corners count from. The default is `0`.
---@field outline? number # Draws only an edge this thick.
---@field angle? number # Degrees by which it is turned, clockwise. The default is `0`.
---@field color? hb.Color # Its colour, or an image's tint. The default is `"white"`.
---@field alpha? number # How opaque it is, from 0 to 1. The default is `1`.
---@field layer? number # Higher layers cover lower ones. Objects lie under layer 0 and over the layers below it; particles are at 10. The default is `0`.
---@field follow? hb.Object|false # An object that it moves smoothly with. The default is `self` in a brick's or sprite's `on_draw`.
---@field fixed? boolean # Places it in the view, as the HUD is, and not in the field.

---@class (exact) hb.DrawRect
---@field x number # Its centre.
---@field y number # Its centre.
---@field w number # Its width.
---@field h number # Its height.
---@field radius? number # Rounds its corners. The default is `0`.
---@field fade_to? hb.Color # Its colour at the bottom.
---@field outline? number # Draws only an edge this thick.
---@field angle? number # Degrees by which it is turned, clockwise. The default is `0`.
---@field color? hb.Color # Its colour, or an image's tint. The default is `"white"`.
---@field alpha? number # How opaque it is, from 0 to 1. The default is `1`.
---@field layer? number # Higher layers cover lower ones. Objects lie under layer 0 and over the layers below it; particles are at 10. The default is `0`.
---@field follow? hb.Object|false # An object that it moves smoothly with. The default is `self` in a brick's or sprite's `on_draw`.
---@field fixed? boolean # Places it in the view, as the HUD is, and not in the field.

---@class (exact) hb.DrawText
---@field x number # Its centre.
---@field y number # Its centre.
---@field text string|number # In any script. `\n` starts a line.
---@field size? number # Its height. The default is `16`.
---@field align? "left"|"center"|"right" # Which part of it stands at `x`. The default is `"center"`.
---@field font? string # A font in `assets/`. The default is the `font` setting.
---@field width? number # The width at which it wraps. `y` is the middle of all its lines.
---@field angle? number # Degrees by which it is turned, clockwise. The default is `0`.
---@field color? hb.Color # Its colour, or an image's tint. The default is `"white"`.
---@field alpha? number # How opaque it is, from 0 to 1. The default is `1`.
---@field layer? number # Higher layers cover lower ones. Objects lie under layer 0 and over the layers below it; particles are at 10. The default is `0`.
---@field follow? hb.Object|false # An object that it moves smoothly with. The default is `self` in a brick's or sprite's `on_draw`.
---@field fixed? boolean # Places it in the view, as the HUD is, and not in the field.

---@class (exact) hb.Fade
---@field top hb.Color # The colour at the top.
---@field bottom hb.Color # The colour at the bottom.

---@class (exact) hb.GridSettings
---@field left? number # The map's left edge. The default is what centres it.
---@field top? number # The map's top edge.
---@field w? number # A brick's width. The default is what fits the map to the field.
---@field h? number # A brick's height.
---@field gap? number # The space between bricks.

---@class (exact) hb.KeyEntry
---@field kind? string|nil # The name of its file in `scripts/bricks/`.
---@field vertices? number[][]|hb.Point[]|nil # 3 to 32 `{ x, y }` corners around its `x, y`, in either order. They make it a polygon, which must be convex.
---@field shape? "rect"|"circle"|"capsule"|"polygon" # Round parts take the smaller of `w` and `h` as their diameter. The default is `"rect"`.
---@field w? number # Its width, before it is turned. Changing it stretches a polygon. The default is that of the map's cells.
---@field h? number # Its height. The default is that of the map's cells.
---@field angle? number # Degrees clockwise about `x, y`, never wrapped. The default is `0`.
---@field pivot? number[]|{ x: number, y: number } # An offset from the shape's centre. Its `x, y` is where that point lies, as for a flipper.
---@field vx? number # Pixels a second that the engine moves it to the right. The default is `0`.
---@field vy? number # Pixels a second downward. The default is `0`.
---@field spin? number # Degrees a second that the engine turns it. The default is `0`.
---@field bounciness? number # Times the ball's own, it scales the ball's speed along the normal. The default is `1`.
---@field hp? number # Hit points left. A ball takes 1, and at 0 a breakable brick breaks. The default is `1`.
---@field max_hp? number # Hit points when whole. Below them it shows cracks. The default is `hp`.
---@field points? number # What the scoring rule pays for it. The default is `10`.
---@field color? hb.Color # Its colour. The default is `"white"`.
---@field image? hb.Image|false|nil # Drawn in place of its shape. A sheet without `fps` shows its damage, frame by frame.
---@field label? string|nil # A symbol or word on its face.
---@field drops? string|false|nil # The power-up in it: a name, `false` for never, nil for by chance.
---@field breakable? boolean # Whether it takes damage. The default is `true`.
---@field required? boolean # Whether `bricks.remaining()` counts it. The default is `breakable`.
---@field visible? boolean # Whether it is drawn. Balls hit it either way. The default is `true`.
---@field alpha? number # How opaque it is. The default is `1`.
---@field solid? boolean # While false, a ball hits it on entering and flies on. The default is `true`.
---@field state? table # Data of your own.

---@class (exact) hb.Modify
---@field paddle_width? number # Multiplies the paddle's width. The default is `1`.
---@field paddle_speed? number # Multiplies the paddle's speed. Below 0 the controls are reversed. The default is `1`.
---@field ball_speed? number # Multiplies every ball's speed. The default is `1`.
---@field ball_radius? number # Multiplies every ball's radius. The default is `1`.
---@field damage? number # Multiplies the hit points that a ball takes. The default is `1`.
---@field score? number # Multiplies what `game.add_score` adds. The default is `1`.
---@field pierce? boolean # Balls fly through breakable bricks, and hit each once. The default is `false`.
---@field sticky? boolean # The paddle holds the balls that it catches. The default is `false`.
---@field floor? boolean # The bottom edge bounces. The default is `false`.

---@class (exact) hb.NewBall
---@field x? number # Its centre.
---@field y? number # Its centre.
---@field vx? number # Pixels a second to the right.
---@field vy? number # Pixels a second downward.
---@field speed? number # Pixels a second. The heading survives speed 0.
---@field angle? number # Its heading in degrees: 0 is right and -90 up.
---@field radius? number # Its radius.
---@field color? hb.Color # Its colour.
---@field image? hb.Image|false|nil # Drawn in place of its shape.
---@field trail? boolean # Whether it glows and leaves a trail.
---@field gravity? number # What `vy` gains in a second.
---@field bounciness? number # Times a brick's, it scales its speed along the normal.
---@field free? boolean|nil # Whether it is a free body, which `bounce` leaves alone and moving surfaces throw. The default is true while it has gravity.
---@field collides? boolean # Two balls that both have it bounce off each other, with mass by area.
---@field paddle? hb.Paddle|nil # The paddle that it rides or last touched.
---@field held? boolean # Whether it rides its paddle, until a script launches it.
---@field state? table # Data of your own.

---@class (exact) hb.NewBrick
---@field x? number # Its centre. Moving it pushes a ball out of its way. The default is that of `col`.
---@field y? number # Its centre. The default is that of `row`.
---@field row? integer|nil # Its row in the map, from 1.
---@field col? integer|nil # Its column in the map, from 1.
---@field kind? string|nil # The name of its file in `scripts/bricks/`.
---@field vertices? number[][]|hb.Point[]|nil # 3 to 32 `{ x, y }` corners around its `x, y`, in either order. They make it a polygon, which must be convex.
---@field shape? "rect"|"circle"|"capsule"|"polygon" # Round parts take the smaller of `w` and `h` as their diameter. The default is `"rect"`.
---@field w? number # Its width, before it is turned. Changing it stretches a polygon. The default is that of the map's cells.
---@field h? number # Its height. The default is that of the map's cells.
---@field angle? number # Degrees clockwise about `x, y`, never wrapped. The default is `0`.
---@field pivot? number[]|{ x: number, y: number } # An offset from the shape's centre. Its `x, y` is where that point lies, as for a flipper.
---@field vx? number # Pixels a second that the engine moves it to the right. The default is `0`.
---@field vy? number # Pixels a second downward. The default is `0`.
---@field spin? number # Degrees a second that the engine turns it. The default is `0`.
---@field bounciness? number # Times the ball's own, it scales the ball's speed along the normal. The default is `1`.
---@field hp? number # Hit points left. A ball takes 1, and at 0 a breakable brick breaks. The default is `1`.
---@field max_hp? number # Hit points when whole. Below them it shows cracks. The default is `hp`.
---@field points? number # What the scoring rule pays for it. The default is `10`.
---@field color? hb.Color # Its colour. The default is `"white"`.
---@field image? hb.Image|false|nil # Drawn in place of its shape. A sheet without `fps` shows its damage, frame by frame.
---@field label? string|nil # A symbol or word on its face.
---@field drops? string|false|nil # The power-up in it: a name, `false` for never, nil for by chance.
---@field breakable? boolean # Whether it takes damage. The default is `true`.
---@field required? boolean # Whether `bricks.remaining()` counts it. The default is `breakable`.
---@field visible? boolean # Whether it is drawn. Balls hit it either way. The default is `true`.
---@field alpha? number # How opaque it is. The default is `1`.
---@field solid? boolean # While false, a ball hits it on entering and flies on. The default is `true`.
---@field state? table # Data of your own.

---@class (exact) hb.NewPaddle
---@field side? "left"|"right"|"top"|"bottom" # The edge that it guards. Its size and its place turn with it.
---@field w? number # Its width.
---@field h? number # Its height.
---@field length? number # The one of `w` and `h` that runs along its edge.
---@field x? number # Its centre. Along its edge, it stays between the walls.
---@field y? number # Its centre.
---@field speed? number # Pixels a second. Below 0 the controls are reversed.
---@field color? hb.Color # Its colour.
---@field image? hb.Image|false|nil # Drawn in place of its shape.
---@field solid? boolean # While false, balls and sprites pass through it.
---@field player? "bot"|integer|false # Who steers it: a player, the bot, or with `false` only scripts.
---@field skill? "novice"|"average"|"expert"|"perfect" # How well the bot plays it, if its `player` is `"bot"`.
---@field state? table # Data of your own.

---@class (exact) hb.NewSprite
---@field x? number # Its centre. The default is `0`.
---@field y? number # Its centre. The default is `0`.
---@field kind? string|nil # The name of its file in `scripts/sprites/`.
---@field powerup? string|nil # The power-up that it carries, which makes it a capsule.
---@field w? number # Its width. The default is its image's, or 16.
---@field h? number # Its height. The default is its image's, or 16.
---@field vx? number # Pixels a second to the right. The default is `0`.
---@field vy? number # Pixels a second downward. The default is `0`.
---@field gravity? number # What `vy` gains in a second. The default is `0`.
---@field color? hb.Color # Its colour, or the tint of its image. The default is `"white"`.
---@field image? hb.Image|false|nil # Drawn in place of its shape. A different one starts its animation afresh.
---@field frame? integer|nil # The frame on show, from 1. Setting it stops the animation, and nil resumes it. The default is `1`.
---@field shape? "rect"|"circle"|"capsule" # How it is drawn without an image. It always touches as a box. The default is `"rect"`.
---@field label? string|nil # A symbol or word on its face.
---@field angle? number # Degrees by which it is drawn turned, clockwise. The default is `0`.
---@field scale? number # How many times larger it is drawn than the box with which it touches. The default is `1`.
---@field alpha? number # How opaque it is. The default is `1`.
---@field flip? boolean # Whether its image is mirrored. The default is `false`.
---@field visible? boolean # Whether it is drawn. The default is `true`.
---@field layer? number # As in `draw`. The default is `0`.
---@field state? table # Data of your own.

---@class (exact) hb.Offer
---@field title? string # Stands above the cards.
---@field options (string|hb.Card)[] # 1 to 12 names or cards.
---@field on_pick function # Gets the option's place, from 1, as play goes on.

---@class (exact) hb.PaddleSettings
---@field side? "left"|"right"|"top"|"bottom" # The edge that it guards. A size and a place that it inherits turn with it. The default is `"bottom"`.
---@field player? "bot"|integer|false # Who steers it: a player, the bot, or with `false` only scripts. The default is `1`.
---@field skill? "novice"|"average"|"expert"|"perfect" # How well the bot plays it, if its `player` is `"bot"`. The default is `"perfect"`.
---@field x? number # Its centre. The default is the middle of the field.
---@field y? number # Its centre. The default is 40 above the bottom.
---@field w? number # Its width. The default is `100`.
---@field h? number # Its height. The default is `16`.
---@field speed? number # Pixels a second under a key or a stick. The default is `600`.
---@field mouse_factor? number # How many times as fast it may follow the mouse. The default is `6`.
---@field color? hb.Color # Its colour. The default is `"white"`.
---@field image? hb.Image|false # Drawn in place of its shape.

---@class (exact) hb.PlayOptions
---@field volume? number # From 0 to 1. The default is `1`.
---@field pitch? number # 2 is an octave up. The default is `1`.

---@class (exact) hb.Point
---@field x number # In the field.
---@field y number # In the field.
---@field object? hb.Brick|hb.Paddle # In a trace, the first thing that the ball has met in this tick.
---@field side? "left"|"right"|"top"|"bottom" # Or else the edge.

---@class (exact) hb.PopUp
---@field x number # Where it appears.
---@field y number # Where it appears.
---@field color? hb.Color # Its colour. The default is `"white"`.
---@field text string|number # What it says.
---@field size? number # Its height. The default is `14`.

---@class (exact) hb.PowerupInfo
---@field name string # The name of its file.
---@field label string # Its symbol.
---@field color hb.Color # Its colour.
---@field image? hb.Image # Its image.
---@field weight number # Its share of the random drops.
---@field bad boolean # Whether a player would rather miss it.
---@field duration number # Seconds that it lasts, or 0 for an instant one.
---@field lasts? string # What ends it at the latest, where its file says so.
---@field data? table # The `data` of its file.
---@field stack string # What granting it again does.
---@field time_left number # Seconds left, or 0 if it is not active.
---@field paddle? hb.Paddle # The paddle that an active one belongs to.

---@class (exact) hb.Ring
---@field x number # Where it appears.
---@field y number # Where it appears.
---@field color? hb.Color # Its colour. The default is `"white"`.
---@field radius? number # How far it spreads. The default is `40`.

---@class (exact) hb.Sheet
---@field file string # A PNG, JPEG or WebP in `assets/`: one picture, or equal frames.
---@field frames? integer # How many frames it has, row by row. The default is `1`.
---@field rows? integer # How many rows they lie in. The default is `1`.
---@field fps? number # Frames a second. At 0 the first frame stays. The default is `0`.
---@field first? integer # The frame at which the animation starts, from 1. The default is `1`.
---@field last? integer # The frame after which it repeats. The default is `frames`.
---@field loop? boolean # With false, the animation stays on its last frame. The default is `true`.
---@field smooth? boolean # Whether it is blurred when enlarged. The default is true for frames over 256 px.

---@class (exact) hb.Song
---@field tempo? number # Beats a minute. The default is `120`.
---@field tracks hb.Track[] # Up to 16 parts that play together.

---@class (exact) hb.Start
---@field pack? string # A folder inside this pack's, to play in its place.
---@field mods? string[] # Folders inside this pack's, to lay over it.
---@field files? table<string, string> # Scripts by path, laid over it. A level among them replaces all its levels.
---@field level? string # A number or a name. The default is the first.
---@field seed? integer # Seeds the random numbers. The default is `1`.
---@field bot? boolean # Lets the bot play.
---@field skill? "novice"|"average"|"expert"|"perfect" # How well it plays. The default is `"perfect"`.
---@field difficulty? "easy"|"normal"|"hard" # `game.difficulty`. The default is `"normal"`.
---@field high_score? integer # `game.high_score`. The default is `0`.
---@field saved? table # What `game.saved` begins as.
---@field date? string # `game.date`.

---@class (exact) hb.Tone
---@field freq? number # Its pitch in hertz. The default is `440`.
---@field to? number # The pitch that it slides to.
---@field duration? number # In seconds. The default is `0.1`.
---@field delay? number # Seconds before it starts. The default is `0`.
---@field wave? "sine"|"triangle"|"square"|"saw"|"noise" # Its timbre. The default is `"triangle"`.
---@field volume? number # From 0 to 1. The default is `0.5`.

---@class (exact) hb.Track
---@field notes string # Half a beat each, such as `"c4 e4 g#4 - . bb3"`. `-` holds, `.` rests and `|` is ignored. Each track repeats by itself.
---@field wave? "sine"|"triangle"|"square"|"saw"|"noise" # Its timbre. The default is `"triangle"`.
---@field volume? number # From 0 to 1. The default is `0.5`.

---@class (exact) hb.WaitFor
---@field wait_for function # Gets `self` in each tick, until it returns true.

---@class (exact) hb.WallSettings
---@field left? number # How far it stands inside the field's edge. The default is `0`.
---@field right? number # How far it stands inside the field's edge. The default is `0`.
---@field top? number # How far it stands inside the field's edge. The default is `0`.
---@field bottom? number # How far it stands inside the field's edge. The default is `0`.

---@class (exact) hb.LevelDef
---@field name? string # Its title. The default is the file's name.
---@field author? string # Who made it.
---@field map? string # Rows of characters from `key`. `.` and space are empty.
---@field bricks? hb.NewBrick[] # Bricks that lie freely, added after the map and before `build`.
---@field data? table # Anything that the rules should know about this level, as `game.level.data`.
---@field build? fun(self: table) # Adds bricks in code, after those of the map. `math.random` gives the same numbers each time that an edit runs it again.
---@field width? number # The field's width. The default is `800`.
---@field height? number # The field's height. The default is `600`.
---@field view? number[]|{ w: number, h: number } # How much of the field the `camera` shows. The default is all of it.
---@field background? hb.Color|hb.Image|hb.Fade # A colour, an image, or a fade `{ top = colour, bottom = colour }`.
---@field font? string # A font in `assets/` for the scripts' text.
---@field paddle? hb.PaddleSettings|false # The paddle, or `false` for none.
---@field ball? hb.BallSettings # The defaults of new balls.
---@field walls? hb.WallSettings # Keeps balls and the paddle out of a margin, for a frame or a HUD that you draw.
---@field open? ("left"|"right"|"top"|"bottom")[] # The edges by which balls leave. The default is `{ "bottom" }`.
---@field floor? boolean # Closes the bottom edge, whatever `open` says. The default is `false`.
---@field bounce? hb.BounceSettings # How a bounce departs from a mirror, in degrees.
---@field key? table<string|integer, string|hb.KeyEntry|false> # From a map's character to a kind's name or a table of brick fields. `false` takes a character of a lower layer away.
---@field grid? hb.GridSettings # Where the map's cells lie. What is left out is fitted.
---@field rules? string[] # The only rules to run. A rule that a mod adds always runs.
---@field without? string[] # Rules to leave out.
---@field state? table # The defaults of its own data, which its handlers get as `self`.
---@field interval? number # Seconds between calls of `on_interval`.
---@field sequences? table<string, hb.Step[]> # Lists of steps by name. A step is seconds to wait, a function, a `WaitFor`, or the name of the sequence to go on with. `start` begins whenever `on_start` runs.
---@field on_start? fun(self: table) # A level and the rules start with each level, after its bricks exist. An object starts when it is added, a power-up when it is granted.
---@field on_stop? fun(self: table) # The level is over, the object has ended, or the power-up's time, life or level is up.
---@field on_tick? fun(self: table, dt: number) # Every tick, before things move. `dt` is 1/120.
---@field on_interval? fun(self: table) # Every `interval` seconds.
---@field on_draw? fun(self: table) # Once a tick, to call `draw`. It cannot change the world.
---@field on_event? fun(self: table, name: string, data: any) # A script called `game.emit`. Objects hear it last.
---@field on_key? fun(self: table, key: string, action: string?, player: integer) # A key went down. `action` is what it is bound to, if anything.
---@field on_life_lost? fun(self: table) # `game.lose_life()` was called.
---@field on_launch? fun(self: table, ball: hb.Ball) # A held ball was launched.
---@field on_wall_hit? fun(self: table, ball: hb.Ball, side: "left"|"right"|"top"|"bottom") # A ball bounced off an edge of the field.
---@field on_paddle_hit? fun(self: table, ball: hb.Ball) # A ball bounced off a paddle, or stuck to it. `ball.paddle` tells which.
---@field on_ball_hit? fun(self: table, ball: hb.Ball, other: hb.Ball) # Two balls that have `collides` met. It fires once for the pair.
---@field on_brick_hit? fun(self: table, brick: hb.Brick, ball: hb.Ball?) # A brick was hit, breakable or not. The damage is done. `ball` is nil if no ball did it.
---@field on_brick_break? fun(self: table, brick: hb.Brick, ball: hb.Ball?) # A brick broke. `ball` is nil if no ball did it.
---@field on_ball_lost? fun(self: table, ball: hb.Ball, side: "left"|"right"|"top"|"bottom") # A ball left by an open edge, and is no longer counted.
---@field on_powerup? fun(self: table, name: string) # A power-up was granted.
---@field adjust_score? fun(self: table, points: number, source: any): number? # `game.add_score` is about to add points. It may return another number, and cannot change the world.
---@field adjust_damage? fun(self: table, amount: number, brick: hb.Brick, ball: hb.Ball?): number? # A brick is about to be hit. It may return another amount, and cannot change the world. A kind is asked first, for its own bricks.
---@field on_screen? fun(self: table, name: "title"|"won"|"lost", time: number) # Draws a screen in place of the host's, which shows if nothing is drawn. `time` is the seconds since it appeared. Fire starts or restarts.
---@field advise_bot? fun(self: table, player: integer): hb.Advice? # Asked 30 times a second. It may return an `Advice`: what the bot should hold for a player. Whatever else it does is undone.

---A level, in `levels/NAME.lua`. Levels play in natural order of file name.
---@param fields hb.LevelDef
---@return hb.LevelDef
function Level(fields) end

---@class (exact) hb.GameDef
---@field title? string # The game's name. The default is `"Hotbrick"`.
---@field id? string # Names its scores, progress and saved data, wherever the pack lies. A mod cannot set it.
---@field lives? integer # Lives at the start. The default is `3`.
---@field players? integer # What `game.players` starts as. The default is `1`.
---@field drop_kind? string # The kind of sprite that `powerups.drop` adds.
---@field hide? ("difficulty"|"levels")[] # Items to leave out of the title's menu.
---@field permadeath? boolean # With true, a game that is lost cannot be continued, Continue brings no lost life back, and a new game asks before it replaces one. The default is `false`.
---@field title_screen? boolean # With false, play begins as soon as the window opens. The default is `true`.
---@field width? number # The field's width. The default is `800`.
---@field height? number # The field's height. The default is `600`.
---@field view? number[]|{ w: number, h: number } # How much of the field the `camera` shows. The default is all of it.
---@field background? hb.Color|hb.Image|hb.Fade # A colour, an image, or a fade `{ top = colour, bottom = colour }`.
---@field font? string # A font in `assets/` for the scripts' text.
---@field paddle? hb.PaddleSettings|false # The paddle, or `false` for none.
---@field ball? hb.BallSettings # The defaults of new balls.
---@field walls? hb.WallSettings # Keeps balls and the paddle out of a margin, for a frame or a HUD that you draw.
---@field open? ("left"|"right"|"top"|"bottom")[] # The edges by which balls leave. The default is `{ "bottom" }`.
---@field floor? boolean # Closes the bottom edge, whatever `open` says. The default is `false`.
---@field bounce? hb.BounceSettings # How a bounce departs from a mirror, in degrees.
---@field key? table<string|integer, string|hb.KeyEntry|false> # From a map's character to a kind's name or a table of brick fields. `false` takes a character of a lower layer away.
---@field grid? hb.GridSettings # Where the map's cells lie. What is left out is fitted.
---@field rules? string[] # The only rules to run. A rule that a mod adds always runs.
---@field without? string[] # Rules to leave out.

---The settings of a whole game, in `scripts/game.lua`.
---@param fields hb.GameDef
---@return hb.GameDef
function Game(fields) end

---@class (exact) hb.RuleDef
---@field order? number # Rules hear an event by this, then by name. The default is `0`.
---@field continues? boolean # Whether Continue brings its state back. That must be fit for `game.saved`. The default is `false`.
---@field state? table # The defaults of its own data, which its handlers get as `self`.
---@field interval? number # Seconds between calls of `on_interval`.
---@field sequences? table<string, hb.Step[]> # Lists of steps by name. A step is seconds to wait, a function, a `WaitFor`, or the name of the sequence to go on with. `start` begins whenever `on_start` runs.
---@field on_start? fun(self: table) # A level and the rules start with each level, after its bricks exist. An object starts when it is added, a power-up when it is granted.
---@field on_stop? fun(self: table) # The level is over, the object has ended, or the power-up's time, life or level is up.
---@field on_tick? fun(self: table, dt: number) # Every tick, before things move. `dt` is 1/120.
---@field on_interval? fun(self: table) # Every `interval` seconds.
---@field on_draw? fun(self: table) # Once a tick, to call `draw`. It cannot change the world.
---@field on_event? fun(self: table, name: string, data: any) # A script called `game.emit`. Objects hear it last.
---@field on_key? fun(self: table, key: string, action: string?, player: integer) # A key went down. `action` is what it is bound to, if anything.
---@field on_life_lost? fun(self: table) # `game.lose_life()` was called.
---@field on_launch? fun(self: table, ball: hb.Ball) # A held ball was launched.
---@field on_wall_hit? fun(self: table, ball: hb.Ball, side: "left"|"right"|"top"|"bottom") # A ball bounced off an edge of the field.
---@field on_paddle_hit? fun(self: table, ball: hb.Ball) # A ball bounced off a paddle, or stuck to it. `ball.paddle` tells which.
---@field on_ball_hit? fun(self: table, ball: hb.Ball, other: hb.Ball) # Two balls that have `collides` met. It fires once for the pair.
---@field on_brick_hit? fun(self: table, brick: hb.Brick, ball: hb.Ball?) # A brick was hit, breakable or not. The damage is done. `ball` is nil if no ball did it.
---@field on_brick_break? fun(self: table, brick: hb.Brick, ball: hb.Ball?) # A brick broke. `ball` is nil if no ball did it.
---@field on_ball_lost? fun(self: table, ball: hb.Ball, side: "left"|"right"|"top"|"bottom") # A ball left by an open edge, and is no longer counted.
---@field on_powerup? fun(self: table, name: string) # A power-up was granted.
---@field adjust_score? fun(self: table, points: number, source: any): number? # `game.add_score` is about to add points. It may return another number, and cannot change the world.
---@field adjust_damage? fun(self: table, amount: number, brick: hb.Brick, ball: hb.Ball?): number? # A brick is about to be hit. It may return another amount, and cannot change the world. A kind is asked first, for its own bricks.
---@field on_screen? fun(self: table, name: "title"|"won"|"lost", time: number) # Draws a screen in place of the host's, which shows if nothing is drawn. `time` is the seconds since it appeared. Fire starts or restarts.
---@field advise_bot? fun(self: table, player: integer): hb.Advice? # Asked 30 times a second. It may return an `Advice`: what the bot should hold for a player. Whatever else it does is undone.

---A rule of the game, in `scripts/rules/NAME.lua`. Its `state` lasts the whole game.
---@param fields hb.RuleDef
---@return hb.RuleDef
function Rule(fields) end

---@class (exact) hb.PowerupDef
---@field label? string # The symbol on its capsule. The default is its name's first letter.
---@field color? hb.Color # Its capsule's colour. The default is `"white"`.
---@field image? hb.Image|false # Drawn in place of its capsule.
---@field weight? number # Its share of the random drops. The default is `1`.
---@field bad? boolean # Whether a player would rather miss it. The default is `false`.
---@field duration? number # Seconds that it lasts, or `math.huge`. With neither this nor `lasts`, it starts and stops at once.
---@field lasts? "life"|"level"|"game" # What ends it at the latest. The default is `"life"`, which a level's end stops too.
---@field stack? "refresh"|"extend"|"stack" # What granting it again does: restart its time, add to its time, or run a second one. The default is `"refresh"`.
---@field data? table # Anything that other scripts should know about it, as `data` in its `PowerupInfo`.
---@field modify? hb.Modify # What it changes while it runs. Nothing needs undoing.
---@field state? table # The defaults of its own data, which its handlers get as `self`.
---@field interval? number # Seconds between calls of `on_interval`.
---@field sequences? table<string, hb.Step[]> # Lists of steps by name. A step is seconds to wait, a function, a `WaitFor`, or the name of the sequence to go on with. `start` begins whenever `on_start` runs.
---@field on_start? fun(self: table) # A level and the rules start with each level, after its bricks exist. An object starts when it is added, a power-up when it is granted.
---@field on_stop? fun(self: table) # The level is over, the object has ended, or the power-up's time, life or level is up.
---@field on_tick? fun(self: table, dt: number) # Every tick, before things move. `dt` is 1/120.
---@field on_interval? fun(self: table) # Every `interval` seconds.
---@field on_draw? fun(self: table) # Once a tick, to call `draw`. It cannot change the world.
---@field on_event? fun(self: table, name: string, data: any) # A script called `game.emit`. Objects hear it last.
---@field on_key? fun(self: table, key: string, action: string?, player: integer) # A key went down. `action` is what it is bound to, if anything.
---@field on_life_lost? fun(self: table) # `game.lose_life()` was called.
---@field on_launch? fun(self: table, ball: hb.Ball) # A held ball was launched.
---@field on_wall_hit? fun(self: table, ball: hb.Ball, side: "left"|"right"|"top"|"bottom") # A ball bounced off an edge of the field.
---@field on_paddle_hit? fun(self: table, ball: hb.Ball) # A ball bounced off a paddle, or stuck to it. `ball.paddle` tells which.
---@field on_ball_hit? fun(self: table, ball: hb.Ball, other: hb.Ball) # Two balls that have `collides` met. It fires once for the pair.
---@field on_brick_hit? fun(self: table, brick: hb.Brick, ball: hb.Ball?) # A brick was hit, breakable or not. The damage is done. `ball` is nil if no ball did it.
---@field on_brick_break? fun(self: table, brick: hb.Brick, ball: hb.Ball?) # A brick broke. `ball` is nil if no ball did it.
---@field on_ball_lost? fun(self: table, ball: hb.Ball, side: "left"|"right"|"top"|"bottom") # A ball left by an open edge, and is no longer counted.
---@field on_powerup? fun(self: table, name: string) # A power-up was granted.
---@field adjust_score? fun(self: table, points: number, source: any): number? # `game.add_score` is about to add points. It may return another number, and cannot change the world.
---@field adjust_damage? fun(self: table, amount: number, brick: hb.Brick, ball: hb.Ball?): number? # A brick is about to be hit. It may return another amount, and cannot change the world. A kind is asked first, for its own bricks.

---A power-up, in `scripts/powerups/NAME.lua`.
---@param fields hb.PowerupDef
---@return hb.PowerupDef
function Powerup(fields) end

---@class (exact) hb.BrickDef
---@field vertices? number[][]|hb.Point[]|nil # 3 to 32 `{ x, y }` corners around its `x, y`, in either order. They make it a polygon, which must be convex.
---@field shape? "rect"|"circle"|"capsule"|"polygon" # Round parts take the smaller of `w` and `h` as their diameter. The default is `"rect"`.
---@field w? number # Its width, before it is turned. Changing it stretches a polygon. The default is that of the map's cells.
---@field h? number # Its height. The default is that of the map's cells.
---@field angle? number # Degrees clockwise about `x, y`, never wrapped. The default is `0`.
---@field pivot? number[]|{ x: number, y: number } # An offset from the shape's centre. Its `x, y` is where that point lies, as for a flipper.
---@field vx? number # Pixels a second that the engine moves it to the right. The default is `0`.
---@field vy? number # Pixels a second downward. The default is `0`.
---@field spin? number # Degrees a second that the engine turns it. The default is `0`.
---@field bounciness? number # Times the ball's own, it scales the ball's speed along the normal. The default is `1`.
---@field hp? number # Hit points left. A ball takes 1, and at 0 a breakable brick breaks. The default is `1`.
---@field max_hp? number # Hit points when whole. Below them it shows cracks. The default is `hp`.
---@field points? number # What the scoring rule pays for it. The default is `10`.
---@field color? hb.Color # Its colour. The default is `"white"`.
---@field image? hb.Image|false|nil # Drawn in place of its shape. A sheet without `fps` shows its damage, frame by frame.
---@field label? string|nil # A symbol or word on its face.
---@field drops? string|false|nil # The power-up in it: a name, `false` for never, nil for by chance.
---@field breakable? boolean # Whether it takes damage. The default is `true`.
---@field required? boolean # Whether `bricks.remaining()` counts it. The default is `breakable`.
---@field visible? boolean # Whether it is drawn. Balls hit it either way. The default is `true`.
---@field alpha? number # How opaque it is. The default is `1`.
---@field solid? boolean # While false, a ball hits it on entering and flies on. The default is `true`.
---@field state? table # Data of your own.
---@field interval? number # Seconds between calls of `on_interval`.
---@field sequences? table<string, hb.Step[]> # Lists of steps by name. A step is seconds to wait, a function, a `WaitFor`, or the name of the sequence to go on with. `start` begins whenever `on_start` runs.
---@field on_start? fun(self: hb.Brick) # A level and the rules start with each level, after its bricks exist. An object starts when it is added, a power-up when it is granted.
---@field on_stop? fun(self: hb.Brick) # The level is over, the object has ended, or the power-up's time, life or level is up.
---@field on_tick? fun(self: hb.Brick, dt: number) # Every tick, before things move. `dt` is 1/120.
---@field on_interval? fun(self: hb.Brick) # Every `interval` seconds.
---@field on_draw? fun(self: hb.Brick) # Once a tick, to call `draw`. It cannot change the world.
---@field on_event? fun(self: hb.Brick, name: string, data: any) # A script called `game.emit`. Objects hear it last.
---@field on_hit? fun(self: hb.Brick, ball: hb.Ball?) # This brick was hit. The damage is done. `ball` is nil if no ball did it.
---@field on_break? fun(self: hb.Brick, ball: hb.Ball?) # This brick broke.
---@field adjust_damage? fun(self: hb.Brick, amount: number, brick: hb.Brick, ball: hb.Ball?): number? # A brick is about to be hit. It may return another amount, and cannot change the world. A kind is asked first, for its own bricks.

---A kind of brick, in `scripts/bricks/NAME.lua`. In its handlers `self` is the brick.
---@param fields hb.BrickDef
---@return hb.BrickDef
function Brick(fields) end

---@class (exact) hb.SpriteDef
---@field w? number # Its width. The default is its image's, or 16.
---@field h? number # Its height. The default is its image's, or 16.
---@field vx? number # Pixels a second to the right. The default is `0`.
---@field vy? number # Pixels a second downward. The default is `0`.
---@field gravity? number # What `vy` gains in a second. The default is `0`.
---@field color? hb.Color # Its colour, or the tint of its image. The default is `"white"`.
---@field image? hb.Image|false|nil # Drawn in place of its shape. A different one starts its animation afresh.
---@field frame? integer|nil # The frame on show, from 1. Setting it stops the animation, and nil resumes it. The default is `1`.
---@field shape? "rect"|"circle"|"capsule" # How it is drawn without an image. It always touches as a box. The default is `"rect"`.
---@field label? string|nil # A symbol or word on its face.
---@field angle? number # Degrees by which it is drawn turned, clockwise. The default is `0`.
---@field scale? number # How many times larger it is drawn than the box with which it touches. The default is `1`.
---@field alpha? number # How opaque it is. The default is `1`.
---@field flip? boolean # Whether its image is mirrored. The default is `false`.
---@field visible? boolean # Whether it is drawn. The default is `true`.
---@field layer? number # As in `draw`. The default is `0`.
---@field state? table # Data of your own.
---@field interval? number # Seconds between calls of `on_interval`.
---@field sequences? table<string, hb.Step[]> # Lists of steps by name. A step is seconds to wait, a function, a `WaitFor`, or the name of the sequence to go on with. `start` begins whenever `on_start` runs.
---@field on_start? fun(self: hb.Sprite) # A level and the rules start with each level, after its bricks exist. An object starts when it is added, a power-up when it is granted.
---@field on_stop? fun(self: hb.Sprite) # The level is over, the object has ended, or the power-up's time, life or level is up.
---@field on_tick? fun(self: hb.Sprite, dt: number) # Every tick, before things move. `dt` is 1/120.
---@field on_interval? fun(self: hb.Sprite) # Every `interval` seconds.
---@field on_draw? fun(self: hb.Sprite) # Once a tick, to call `draw`. It cannot change the world.
---@field on_event? fun(self: hb.Sprite, name: string, data: any) # A script called `game.emit`. Objects hear it last.
---@field on_touch? fun(self: hb.Sprite, other: hb.Object) # This sprite began to overlap the paddle, a ball, a brick or a sprite.

---A kind of free-moving object, in `scripts/sprites/NAME.lua`. In its handlers `self` is the sprite.
---@param fields hb.SpriteDef
---@return hb.SpriteDef
function Sprite(fields) end

---The game as a whole. `win`, `lose`, `next_level` and `go_to` take effect at the end of the tick, and the first call counts.
---@class hb.game
---@field score integer # Points so far.
---@field lives integer # Lives left. What 0 means is up to the rules.
---@field players integer # How many people play. While it is 1, every device is player 1's.
---@field high_score integer # The pack's best score when this game began. Read-only.
---@field status "playing"|"won"|"lost" # How the game stands. Read-only.
---@field difficulty "easy"|"normal"|"hard" # What the player chose. What it means is up to the rules. Read-only.
---@field saved table # Data that outlasts the program: numbers, strings, booleans and tables of them, up to 1 MiB.
---@field speed number # How fast the window plays the ticks: below 1 is slow motion. Each level begins at 1.
---@field seed integer # What this game's random numbers began from. Read-only.
---@field date string # The day in UTC on which this game began, such as `"2026-12-25"`. It is `"2000-01-01"` in a game that flags direct. Read-only.
---@field title string # The game's name. Read-only.
---@field tick integer # Ticks since the game began, 120 a second. Read-only.
---@field time number # Seconds since the game began. Read-only.
---@field width number # The field's width. Read-only.
---@field height number # The field's height. Read-only.
---@field level hb.level # The level in play. Read-only.
game = {}

---Adds points, by way of `adjust_score` and then the `score` modifier, rounded. Returns what it added.
---@param points number
---@param source? any
---@return integer
function game.add_score(points, source) end

---Fires `on_event`, once the calling handler has returned.
---@param name string
---@param data? any
function game.emit(name, data) end

---Holds play from the next tick on, and shows cards until one is picked. A second choice waits its turn.
---@param fields hb.Offer
function game.choose(fields) end

---Goes to a level, by its number or its file's name. The level in play begins afresh, with new dice.
---@param level string|integer
function game.go_to(level) end

---Takes a life, stops the power-ups that last no longer, clears the capsules and fires `on_life_lost`.
function game.lose_life() end

---Freezes play from the next tick on. Nothing moves and no clock runs but `game.tick`; only `on_draw` is called.
---@param seconds number
function game.hold(seconds) end

---Stores the game at the end of this tick. Continue then begins this level with the score, the lives and the kept states of that moment.
function game.checkpoint() end

---The first solid brick, paddle or closed edge that a circle would meet on a straight line. What it starts in does not count.
---@param fields hb.Cast
---@return hb.CastHit?
function game.cast(fields) end

---Goes on to the next level. On the last one it wins.
function game.next_level() end

---Ends the game as won. A headline takes the place of "You win".
---@param headline? string
function game.win(headline) end

---Ends the game as lost. A headline takes the place of "Game over".
---@param headline? string
function game.lose(headline) end

---All balls.
---@class hb.balls
balls = {}

---Adds a ball. By default it stands on the paddle, heads up and follows the `ball` setting.
---@param fields? hb.NewBall
---@return hb.Ball
function balls.add(fields) end

---A new list of the balls, oldest first.
---@return hb.Ball[]
function balls.all() end

---How many there are.
---@return integer
function balls.count() end

---Where such a ball would be after each tick, in the world as it stands, until it is lost. No handler runs, nothing breaks and no dice are rolled.
---@param fields hb.NewBall
---@param seconds number
---@return hb.Point[]
function balls.trace(fields, seconds) end

---All bricks. Lists are copies, oldest first.
---@class hb.bricks
bricks = {}

---Adds a brick at `x, y` or at `row, col`, with the fields of its `kind` as defaults.
---@param fields hb.NewBrick
---@return hb.Brick
function bricks.add(fields) end

---Every brick.
---@return hb.Brick[]
function bricks.all() end

---How many there are.
---@return integer
function bricks.count() end

---How many of them are `required`.
---@return integer
function bricks.remaining() end

---The newest brick that covers a point.
---@param x number
---@param y number
---@return hb.Brick?
function bricks.at(x, y) end

---The bricks whose boxes have their centres within a circle.
---@param x number
---@param y number
---@param radius number
---@return hb.Brick[]
function bricks.near(x, y, radius) end

---Where a cell of the map lies, also one beyond its edges.
---@param row number
---@param col number
---@return hb.Cell
function bricks.cell(row, col) end

---All sprites.
---@class hb.sprites
sprites = {}

---Adds a sprite, with the fields of its `kind` as defaults.
---@param fields hb.NewSprite
---@return hb.Sprite
function sprites.add(fields) end

---A new list of the sprites, or of one kind, oldest first.
---@param kind? string
---@return hb.Sprite[]
function sprites.all(kind) end

---How many there are, or of one kind.
---@param kind? string
---@return integer
function sprites.count(kind) end

---All paddles, up to 64.
---@class hb.paddles
paddles = {}

---Adds one, until the level ends. It takes what it lacks from the `paddle` setting, and is player 1's by default.
---@param fields? hb.NewPaddle
---@return hb.Paddle
function paddles.add(fields) end

---A new list of the paddles, oldest first.
---@return hb.Paddle[]
function paddles.all() end

---How many there are.
---@return integer
function paddles.count() end

---Power-ups, by the names of their files. One whose file returns `false` is ignored. Without a `paddle`, `stop`, `time_left` and `extend` mean every instance.
---@class hb.powerups
powerups = {}

---Starts one, and fires `on_powerup`. With a paddle it is that paddle's own, and `paddle_width`, `paddle_speed` and `sticky` apply to no other.
---@param name string
---@param paddle? hb.Paddle
function powerups.grant(name, paddle) end

---The paddle that a power-up belongs to, given the `self` of its handlers.
---@param self table
---@return hb.Paddle?
function powerups.paddle(self) end

---Adds a sprite that carries one. Its kind is the game's `drop_kind`.
---@param name string
---@param x number
---@param y number
---@return hb.Sprite?
function powerups.drop(name, x, y) end

---Stops one, if it is active.
---@param name string
---@param paddle? hb.Paddle
function powerups.stop(name, paddle) end

---Its seconds left, or 0 if it is not active.
---@param name string
---@param paddle? hb.Paddle
---@return number
function powerups.time_left(name, paddle) end

---Adds to the time of one that is active.
---@param name string
---@param seconds number
---@param paddle? hb.Paddle
function powerups.extend(name, seconds, paddle) end

---The active ones, oldest first.
---@return hb.PowerupInfo[]
function powerups.all() end

---One definition.
---@param name string
---@return hb.PowerupInfo
function powerups.kind(name) end

---Every definition, by name.
---@return hb.PowerupInfo[]
function powerups.kinds() end

---The `sequences` of a level, a rule, a power-up or an object, given its `self`. Each runs one at a time.
---@class hb.sequence
sequence = {}

---Replaces the running one.
---@param self hb.Object|table
---@param name string
function sequence.start(self, name) end

---Ends the running one.
---@param self hb.Object|table
function sequence.stop(self) end

---That of the running one.
---@param self hb.Object|table
---@return string?
function sequence.name(self) end

---What is shown of a field that is larger than its `view`. It stays inside the field, and begins each level on the paddle.
---@class hb.camera
---@field x number # The point of the field in the middle of the view.
---@field y number # The point of the field in the middle of the view.
---@field zoom number # 2 shows things twice as large. It goes down until the whole field shows.
---@field w number # The view's width, whatever the zoom. `fixed` drawings are placed in it. Read-only.
---@field h number # The view's height. Read-only.
camera = {}

---The keyboard, the mouse and the gamepad. A click is the key `mouse_left`, `mouse_right` or `mouse_middle`.
---@class hb.input
---@field mouse_x number # Where player 1's pointer is in the field. Read-only.
---@field mouse_y number # Where player 1's pointer is in the field. Read-only.
input = {}

---Whether an action (`left`, `right`, `up`, `down`, `fire`) or a key is held, by one player or else by any.
---@param key string
---@param player? integer
---@return boolean
function input.down(key, player) end

---How far a player leans right or down, from -1 to 1. A stick gives all the steps between, and keys the ends.
---@param axis "x"|"y"
---@param player? integer # The default is `1`.
---@return number
function input.axis(axis, player) end

---Whether a key itself is held, whatever it is bound to.
---@param name string
---@return boolean
function input.key(name) end

---What the player has bound to an action, for a text such as "Space or click to launch". By default it names the keyboard and the mouse.
---@param action "left"|"right"|"up"|"down"|"fire"
---@param device? "keyboard"|"mouse"|"gamepad"
---@param player? integer # The default is `1`.
---@return string
function input.hint(action, device, player) end

---Drawing, in `on_draw` and `on_screen`.
---@class hb.draw
draw = {}

---A rectangle.
---@param fields hb.DrawRect
function draw.rect(fields) end

---A circle.
---@param fields hb.DrawCircle
function draw.circle(fields) end

---A straight line.
---@param fields hb.DrawLine
function draw.line(fields) end

---A polygon.
---@param fields hb.DrawPolygon
function draw.polygon(fields) end

---Text.
---@param fields hb.DrawText
function draw.text(fields) end

---An image.
---@param fields hb.DrawImage
function draw.image(fields) end

---Effects that play out by themselves and never change the game.
---@class hb.fx
fx = {}

---Throws particles.
---@param fields hb.Burst
function fx.burst(fields) end

---A ring that spreads and fades.
---@param fields hb.Ring
function fx.ring(fields) end

---Text that rises and fades.
---@param fields hb.PopUp
function fx.text(fields) end

---Shakes the field by some pixels.
---@param amount? number # The default is `4`.
function fx.shake(amount) end

---Sound. Files are WAV, Ogg Vorbis, MP3 or FLAC in `assets/`, named with or without their extension.
---@class hb.sound
sound = {}

---Plays a file once.
---@param name string
---@param options? hb.PlayOptions
function sound.play(name, options) end

---Plays a synthesized note.
---@param fields hb.Tone
function sound.tone(fields) end

---Loops a file or a synthesized song. The tune that is already playing goes on.
---@param tune string|hb.Song
---@param volume? number # The default is `1`.
function sound.music(tune, volume) end

---Stops the music, over some seconds.
---@param fade? number # The default is `0`.
function sound.stop_music(fade) end

---The level in play.
---@class hb.level
---@field name string # Its title. Read-only.
---@field author string|nil # Who made it. Read-only.
---@field index integer # Its place in the pack, from 1. Read-only.
---@field count integer # How many levels the pack has. Read-only.
---@field time number # Seconds since it began. Read-only.
---@field data table|nil # The `data` of its file. Read-only.
---@field emptied boolean # True while it is an edit, and not play, that has left nothing to break. Read-only.

---A paddle. The global `paddle` is the one that the settings make; with `paddle = false` it is not `alive`.
---@class hb.Paddle
---@field side "left"|"right"|"top"|"bottom" # The edge that it guards. Its size and its place turn with it.
---@field w number # Its width.
---@field h number # Its height.
---@field length number # The one of `w` and `h` that runs along its edge.
---@field x number # Its centre. Along its edge, it stays between the walls.
---@field y number # Its centre.
---@field speed number # Pixels a second. Below 0 the controls are reversed.
---@field color hb.Color # Its colour.
---@field image hb.Image|false|nil # Drawn in place of its shape.
---@field solid boolean # While false, balls and sprites pass through it.
---@field player "bot"|integer|false # Who steers it: a player, the bot, or with `false` only scripts.
---@field skill "novice"|"average"|"expert"|"perfect" # How well the bot plays it, if its `player` is `"bot"`.
---@field state table # Data of your own.
---@field type "paddle" # What sort of object it is. Read-only.
---@field alive boolean # False once it has ended. After that tick, nothing else of it can be used. Read-only.
paddle = {}

---Ends it, and the power-ups that are its own.
function paddle:remove() end

---A ball. It keeps the velocity that it is given. Balls pass through each other, unless both have `collides`.
---@class hb.Ball
---@field x number # Its centre.
---@field y number # Its centre.
---@field vx number # Pixels a second to the right.
---@field vy number # Pixels a second downward.
---@field speed number # Pixels a second. The heading survives speed 0.
---@field angle number # Its heading in degrees: 0 is right and -90 up.
---@field radius number # Its radius.
---@field color hb.Color # Its colour.
---@field image hb.Image|false|nil # Drawn in place of its shape.
---@field trail boolean # Whether it glows and leaves a trail.
---@field gravity number # What `vy` gains in a second.
---@field bounciness number # Times a brick's, it scales its speed along the normal.
---@field free boolean|nil # Whether it is a free body, which `bounce` leaves alone and moving surfaces throw.
---@field collides boolean # Two balls that both have it bounce off each other, with mass by area.
---@field paddle hb.Paddle|nil # The paddle that it rides or last touched.
---@field held boolean # Whether it rides its paddle, until a script launches it.
---@field state table # Data of your own.
---@field type "ball" # What sort of object it is. Read-only.
---@field alive boolean # False once it has ended. After that tick, nothing else of it can be used. Read-only.
local ball = {}

---Lets a held ball go, at an angle or else on its own heading, and fires `on_launch`.
---@param angle? number
function ball:launch(angle) end

---Ends it silently: only its `on_stop` runs.
function ball:remove() end

---A brick.
---@class hb.Brick
---@field x number # Its centre. Moving it pushes a ball out of its way.
---@field y number # Its centre.
---@field row integer|nil # Its row in the map, from 1.
---@field col integer|nil # Its column in the map, from 1.
---@field kind string|nil # The name of its file in `scripts/bricks/`. Read-only.
---@field vertices number[][]|hb.Point[]|nil # 3 to 32 `{ x, y }` corners around its `x, y`, in either order. They make it a polygon, which must be convex.
---@field shape "rect"|"circle"|"capsule"|"polygon" # Round parts take the smaller of `w` and `h` as their diameter.
---@field w number # Its width, before it is turned. Changing it stretches a polygon.
---@field h number # Its height.
---@field angle number # Degrees clockwise about `x, y`, never wrapped.
---@field pivot number[]|{ x: number, y: number } # An offset from the shape's centre. Its `x, y` is where that point lies, as for a flipper.
---@field vx number # Pixels a second that the engine moves it to the right.
---@field vy number # Pixels a second downward.
---@field spin number # Degrees a second that the engine turns it.
---@field bounciness number # Times the ball's own, it scales the ball's speed along the normal.
---@field hp number # Hit points left. A ball takes 1, and at 0 a breakable brick breaks.
---@field max_hp number # Hit points when whole. Below them it shows cracks.
---@field points number # What the scoring rule pays for it.
---@field color hb.Color # Its colour.
---@field image hb.Image|false|nil # Drawn in place of its shape. A sheet without `fps` shows its damage, frame by frame.
---@field label string|nil # A symbol or word on its face.
---@field drops string|false|nil # The power-up in it: a name, `false` for never, nil for by chance.
---@field breakable boolean # Whether it takes damage.
---@field required boolean # Whether `bricks.remaining()` counts it.
---@field visible boolean # Whether it is drawn. Balls hit it either way.
---@field alpha number # How opaque it is.
---@field solid boolean # While false, a ball hits it on entering and flies on.
---@field state table # Data of your own.
---@field type "brick" # What sort of object it is. Read-only.
---@field alive boolean # False once it has ended. After that tick, nothing else of it can be used. Read-only.
local brick = {}

---Hits it, by way of `adjust_damage`. An unbreakable brick hears the hit and loses nothing. Its events follow when the calling handler returns.
---@param amount? number # The default is `1`.
function brick:damage(amount) end

---Breaks it, unless it is unbreakable.
function brick:destroy() end

---Ends it silently: only its `on_stop` runs.
function brick:remove() end

---The bricks that lie next to it, diagonals included.
---@return hb.Brick[]
function brick:neighbors() end

---A free-moving box. Nothing stops it, and it lasts until it is removed or the level ends.
---@class hb.Sprite
---@field x number # Its centre.
---@field y number # Its centre.
---@field kind string|nil # The name of its file in `scripts/sprites/`. Read-only.
---@field powerup string|nil # The power-up that it carries, which makes it a capsule.
---@field w number # Its width.
---@field h number # Its height.
---@field vx number # Pixels a second to the right.
---@field vy number # Pixels a second downward.
---@field gravity number # What `vy` gains in a second.
---@field color hb.Color # Its colour, or the tint of its image.
---@field image hb.Image|false|nil # Drawn in place of its shape. A different one starts its animation afresh.
---@field frame integer|nil # The frame on show, from 1. Setting it stops the animation, and nil resumes it.
---@field shape "rect"|"circle"|"capsule" # How it is drawn without an image. It always touches as a box.
---@field label string|nil # A symbol or word on its face.
---@field angle number # Degrees by which it is drawn turned, clockwise.
---@field scale number # How many times larger it is drawn than the box with which it touches.
---@field alpha number # How opaque it is.
---@field flip boolean # Whether its image is mirrored.
---@field visible boolean # Whether it is drawn.
---@field layer number # As in `draw`.
---@field state table # Data of your own.
---@field type "sprite" # What sort of object it is. Read-only.
---@field alive boolean # False once it has ended. After that tick, nothing else of it can be used. Read-only.
local sprite = {}

---The list of what it overlaps now: everything, one kind of sprite or brick, or one `type`.
---@param kind? string
---@return hb.Object[]
function sprite:touching(kind) end

---Ends it silently: only its `on_stop` runs.
function sprite:remove() end

---What `after` and `tween` return.
---@class hb.Timer
---@field alive boolean # Whether it is still waiting. Read-only.
local timer = {}

---Stops it, if it is still waiting.
function timer:cancel() end

---Calls a function once, a tick from now at the soonest. The timer ends with the level, or with an `owner`: an object, or a power-up's `self`.
---@param seconds number
---@param action function
---@param owner? hb.Object|table
---@return hb.Timer
function after(seconds, action, owner) end

---Moves numbers and colours of an object, the camera or a table to the values in `fields`. It ends exactly on them, or with its object or the level. A later tween takes a field over.
---@param target hb.Object|table
---@param seconds number
---@param fields table
---@param ease? "linear"|"in_quad"|"out_quad"|"in_out_quad"|"in_cubic"|"out_cubic"|"in_out_cubic"|"in_sine"|"out_sine"|"in_out_sine"|"in_back"|"out_back"|"in_out_back"|"in_bounce"|"out_bounce"|"in_out_bounce"|"in_elastic"|"out_elastic"|"in_out_elastic" # The default is `"linear"`.
---@return hb.Timer
function tween(target, seconds, fields, ease) end

---`rules.NAME` is the state of the rule in that file, or nil if it is not running.
---@type table<string, table?>
rules = {}

-- The rest is for files in tests/.

---A game that a test drives.
---@class hb.TestGame
local g = {}

---Plays on, until the game is over at most. A script's error fails the test.
---@param ticks integer
function g:run(ticks) end

---Gives the next tick a line of an input file, without its tick, such as "press fire".
---@param line string
function g:input(line) end

---Runs a console line and returns its one value.
---Numbers keep 6 digits, strings 200 bytes, and tables 30 entries and 3 levels.
---@param code string
---@return any
function g:eval(code) end

---The text that the last `on_draw` drew, as lines of one string.
---@return string
function g:texts() end

---The text that `on_screen` draws, as lines of one string.
---@param name "title"|"won"|"lost"
---@return string
function g:screen(name) end

---The cards that `game.choose` shows.
---@return { title: string, options: { label: string, text: string? }[] }?
function g:choice() end

---Another game with the next seed, as Continue would begin it, and with `game.saved` as it is now.
---@return hb.TestGame
function g:continue() end

---How many sounds were started since the last call.
---@return integer
function g:sounds() end

---Whether music plays, and the seconds of its last fade.
---@return boolean, number
function g:music() end

---Declares a test.
---@param name string
---@param body function
function test(name, body) end

---Begins a game of this pack.
---@param options? hb.Start
---@return hb.TestGame
function start(options) end

---Fails the test unless the two are equal. Tables are compared deeply.
---@param actual any
---@param expected any
function equal(actual, expected) end

---Fails the test unless the two are close.
---@param actual number
---@param expected number
---@param tolerance? number # The default is `1e-6`.
function near(actual, expected, tolerance) end
