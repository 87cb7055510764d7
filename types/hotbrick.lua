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
---@field left? boolean # Whether the bot holds this action down.
---@field right? boolean # Whether the bot holds this action down.
---@field up? boolean # Whether the bot holds this action down.
---@field down? boolean # Whether the bot holds this action down.
---@field fire? boolean # Whether the bot holds this action down.
---@field mouse_x? number # The x position to move player 1's pointer to.
---@field mouse_y? number # The y position to move player 1's pointer to.

---@class (exact) hb.BallSettings
---@field speed? number # The ball's speed, in pixels per second. The default is `360`.
---@field radius? number # The ball's radius. The default is `7`.
---@field color? hb.Color # The colour of the shape. The default is `"white"`.
---@field image? hb.Image|false # An image drawn in place of the shape.
---@field trail? boolean # Whether the ball glows and leaves a trail. The default is `true`.
---@field gravity? number # The downward acceleration, in pixels per second squared. The default is `0`.
---@field bounciness? number # The ball's restitution. Times the brick's, it scales the rebound speed along the normal. The default is `1`.
---@field free? boolean # Whether the ball is a free body, which ignores `bounce` and gains speed from moving surfaces. The default is true while it has gravity, friction, drag or a brake.
---@field collides? boolean # Whether the ball bounces off other balls that have this. The default is `false`.
---@field mass? number|nil # The mass, which decides what yields in a collision. The default is the area over 100.
---@field friction? number # The grip on what it touches. The frictions of the two multiply. The default is `0`.
---@field drag? number # The speed and the spin fall by the factor e^-drag in a second. The default is `0`.
---@field brake? number # What the speed loses in a second until it stops, as on a table that is seen from above. The default is `0`.
---@field spin? number # The ball's angular velocity, in degrees per second clockwise. The default is `0`.
---@field rotation? number # How far the ball's `image` is turned, in degrees clockwise. The default is `0`.

---@class (exact) hb.BounceSettings
---@field paddle_angle? number|false # The angle from vertical at which a ball leaves the paddle's ends. It is proportional in between. `false` gives a plain reflection. The default is `60`.
---@field min_angle? number # The minimum angle between a ball's heading after a bounce and the first paddle's long axis. The default is `15`.
---@field jitter? number # The largest random angle that is added to a bounce off a wall or a brick. The default is `1`.

---@class (exact) hb.Burst
---@field x number # The x at which the effect appears.
---@field y number # The y at which the effect appears.
---@field color? hb.Color # The effect's colour. The default is `"white"`.
---@field w? number # The width of the area that the particles start in. The default is `0`.
---@field h? number # The height of the area that the particles start in. The default is `0`.
---@field count? number # The number of particles. The default is `14`.
---@field speed? number # The top initial speed, in pixels per second. The default is `180`.
---@field size? number # The size of the largest particle, in pixels. The default is 5, or 16 with an `image`.
---@field life? number # The particles' longest lifetime, in seconds. The default is `0.6`.
---@field gravity? number # The downward acceleration, in pixels per second squared. The default is `400`.
---@field glow? boolean # Emits glowing sparks instead of debris.
---@field image? hb.Image # A picture for each particle, which `color` tints. A sheet plays as the particle ages.
---@field angle? number # The direction in which the particles leave: 0 is right and -90 up. The default is `-90`.
---@field spread? number # The width of the cone around `angle`, in degrees. The default is 360, or 30 with an `angle`.
---@field spin? number # The fastest rotation either way, in degrees per second. The default is 700, or 0 with an `image`.
---@field fade_to? hb.Color # The colour that a particle has reached at its end.
---@field blend? "alpha"|"add"|"multiply" # How the colour meets what is under it. `"add"` brightens, as light does, and `"multiply"` darkens. The default is `"alpha"`.

---@class (exact) hb.Button
---@field x number # The x of its centre in the view.
---@field y number # The y of its centre in the view.
---@field w? number # Its width. The default is `260`.
---@field h? number # Its height. The size of its text follows from this. The default is `48`.
---@field text? string|number # Its text, by which a test also finds it.
---@field disabled? boolean # Greys it out, and makes the focus skip it.
---@field bare? boolean # Draws nothing, so that the script can draw it.
---@field layer? number # Its drawing layer, as in `draw`. The default is `0`.
---@field values? table<string, string|number|boolean> # What takes the place of each `{name}` in the text, after it is translated. Strings are translated too.
---@field plural? string # The text for any `values.count` but 1.

---@class (exact) hb.Card
---@field label string # The option's name.
---@field text? string|number # A description of the option, shown in smaller text that wraps.
---@field color? hb.Color # The colour of the option's card.
---@field image? hb.Image|false # An image shown above the option's name.
---@field note? string # A short line at the bottom of the card, such as a price.
---@field disabled? boolean # Shows the card, but lets nobody pick it.
---@field values? table<string, string|number|boolean> # What takes the place of each `{name}` in the text, after it is translated. Strings are translated too.
---@field plural? string # The text for any `values.count` but 1.

---@class (exact) hb.Cast
---@field x number # The x at which the cast starts.
---@field y number # The y at which the cast starts.
---@field angle number # The cast's direction in degrees: 0 is right and -90 up.
---@field radius? number # The radius of the circle that is cast. The default is `0`.
---@field distance? number # The cast's maximum length. The default is `100000`.
---@field balls? boolean # Whether the cast also meets balls. The default is `false`.

---@class (exact) hb.CastHit
---@field x number # The x of the circle's centre at the hit.
---@field y number # The y of the circle's centre at the hit.
---@field distance number # The distance from the start to the hit.
---@field normal number # The direction of the surface normal, in degrees.
---@field object? hb.Brick|hb.Paddle|hb.Ball # The brick, paddle or ball that was hit, if any.
---@field side? "left"|"right"|"top"|"bottom" # The edge of the field that was hit, if any.

---@class (exact) hb.Cell
---@field x number # The x of the cell's centre.
---@field y number # The y of the cell's centre.
---@field w number # The cell's width.
---@field h number # The cell's height.

---@class (exact) hb.Clip
---@field x number # The x of the rectangle's centre.
---@field y number # The y of the rectangle's centre.
---@field w number # The rectangle's width.
---@field h number # The rectangle's height.

---@class (exact) hb.DrawCircle
---@field x number # The x of the drawing's centre.
---@field y number # The y of the drawing's centre.
---@field radius number # The circle's radius.
---@field outline? number # Draws only an outline of this thickness.
---@field glow? boolean # Draws a soft glow instead of a solid circle.
---@field color? hb.Color # The drawing's colour, or an image's tint. The default is `"white"`.
---@field alpha? number # The opacity, from 0 to 1. The default is `1`.
---@field layer? number # Higher layers cover lower ones. Objects lie under layer 0 and over the layers below it; particles are at 10. The default is `0`.
---@field follow? hb.Object|false # An object that the drawing follows smoothly between ticks. The default is `self` in a brick's or sprite's `on_draw`.
---@field fixed? boolean # Uses view coordinates, as the HUD does, instead of field coordinates.
---@field blend? "alpha"|"add"|"multiply" # How the colour meets what is under it. `"add"` brightens, as light does, and `"multiply"` darkens. The default is `"alpha"`.
---@field clip? hb.Clip # A rectangle outside which nothing is drawn, in the drawing's own coordinates.

---@class (exact) hb.DrawImage
---@field x number # The x of the drawing's centre.
---@field y number # The y of the drawing's centre.
---@field image hb.Image # An image in `assets/`, or a sprite sheet.
---@field w? number # The image's width. With only `w` or `h`, it keeps its aspect ratio.
---@field h? number # The image's height.
---@field frame? integer # The frame of a sprite sheet, counted from 1. The default is what the sheet's `fps` has reached.
---@field flip? boolean # Mirrors the image.
---@field angle? number # The clockwise rotation, in degrees. The default is `0`.
---@field color? hb.Color # The drawing's colour, or an image's tint. The default is `"white"`.
---@field alpha? number # The opacity, from 0 to 1. The default is `1`.
---@field layer? number # Higher layers cover lower ones. Objects lie under layer 0 and over the layers below it; particles are at 10. The default is `0`.
---@field follow? hb.Object|false # An object that the drawing follows smoothly between ticks. The default is `self` in a brick's or sprite's `on_draw`.
---@field fixed? boolean # Uses view coordinates, as the HUD does, instead of field coordinates.
---@field blend? "alpha"|"add"|"multiply" # How the colour meets what is under it. `"add"` brightens, as light does, and `"multiply"` darkens. The default is `"alpha"`.
---@field clip? hb.Clip # A rectangle outside which nothing is drawn, in the drawing's own coordinates.

---@class (exact) hb.DrawLine
---@field x1 number # The x of the line's start.
---@field y1 number # The y of the line's start.
---@field x2 number # The x of the line's end.
---@field y2 number # The y of the line's end.
---@field width? number # The line's thickness. The default is `1`.
---@field color? hb.Color # The drawing's colour, or an image's tint. The default is `"white"`.
---@field alpha? number # The opacity, from 0 to 1. The default is `1`.
---@field layer? number # Higher layers cover lower ones. Objects lie under layer 0 and over the layers below it; particles are at 10. The default is `0`.
---@field follow? hb.Object|false # An object that the drawing follows smoothly between ticks. The default is `self` in a brick's or sprite's `on_draw`.
---@field fixed? boolean # Uses view coordinates, as the HUD does, instead of field coordinates.
---@field blend? "alpha"|"add"|"multiply" # How the colour meets what is under it. `"add"` brightens, as light does, and `"multiply"` darkens. The default is `"alpha"`.
---@field clip? hb.Clip # A rectangle outside which nothing is drawn, in the drawing's own coordinates.

---@class (exact) hb.DrawPolygon
---@field vertices number[][]|hb.Point[] # 3 to 64 corners, relative to `x, y`. The polygon may be concave.
---@field x? number # The x that the vertices are relative to. The default is `0`.
---@field y? number # The y that the vertices are relative to. The default is `0`.
---@field outline? number # Draws only an outline of this thickness.
---@field angle? number # The clockwise rotation, in degrees. The default is `0`.
---@field color? hb.Color # The drawing's colour, or an image's tint. The default is `"white"`.
---@field alpha? number # The opacity, from 0 to 1. The default is `1`.
---@field layer? number # Higher layers cover lower ones. Objects lie under layer 0 and over the layers below it; particles are at 10. The default is `0`.
---@field follow? hb.Object|false # An object that the drawing follows smoothly between ticks. The default is `self` in a brick's or sprite's `on_draw`.
---@field fixed? boolean # Uses view coordinates, as the HUD does, instead of field coordinates.
---@field blend? "alpha"|"add"|"multiply" # How the colour meets what is under it. `"add"` brightens, as light does, and `"multiply"` darkens. The default is `"alpha"`.
---@field clip? hb.Clip # A rectangle outside which nothing is drawn, in the drawing's own coordinates.

---@class (exact) hb.DrawRect
---@field x number # The x of the drawing's centre.
---@field y number # The y of the drawing's centre.
---@field w number # The rectangle's width.
---@field h number # The rectangle's height.
---@field radius? number # The corner radius. The default is `0`.
---@field fade_to? hb.Color # The bottom colour of a vertical gradient.
---@field outline? number # Draws only an outline of this thickness.
---@field angle? number # The clockwise rotation, in degrees. The default is `0`.
---@field color? hb.Color # The drawing's colour, or an image's tint. The default is `"white"`.
---@field alpha? number # The opacity, from 0 to 1. The default is `1`.
---@field layer? number # Higher layers cover lower ones. Objects lie under layer 0 and over the layers below it; particles are at 10. The default is `0`.
---@field follow? hb.Object|false # An object that the drawing follows smoothly between ticks. The default is `self` in a brick's or sprite's `on_draw`.
---@field fixed? boolean # Uses view coordinates, as the HUD does, instead of field coordinates.
---@field blend? "alpha"|"add"|"multiply" # How the colour meets what is under it. `"add"` brightens, as light does, and `"multiply"` darkens. The default is `"alpha"`.
---@field clip? hb.Clip # A rectangle outside which nothing is drawn, in the drawing's own coordinates.

---@class (exact) hb.DrawText
---@field x number # The x of the drawing's centre.
---@field y number # The y of the drawing's centre.
---@field text string|number # The text, in any writing system. `\n` starts a new line.
---@field size? number # The font size, in pixels. The default is `16`.
---@field align? "left"|"center"|"right" # The text's alignment relative to `x`. The default is `"center"`.
---@field font? string # A font in `assets/`. The default is the `font` setting.
---@field width? number # The width at which the text wraps. `y` is the middle of all its lines.
---@field outline? hb.Color # The colour of a line around each letter.
---@field shadow? hb.Color # The colour of a shadow below and to the right of the text.
---@field angle? number # The clockwise rotation, in degrees. The default is `0`.
---@field color? hb.Color # The drawing's colour, or an image's tint. The default is `"white"`.
---@field alpha? number # The opacity, from 0 to 1. The default is `1`.
---@field layer? number # Higher layers cover lower ones. Objects lie under layer 0 and over the layers below it; particles are at 10. The default is `0`.
---@field follow? hb.Object|false # An object that the drawing follows smoothly between ticks. The default is `self` in a brick's or sprite's `on_draw`.
---@field fixed? boolean # Uses view coordinates, as the HUD does, instead of field coordinates.
---@field blend? "alpha"|"add"|"multiply" # How the colour meets what is under it. `"add"` brightens, as light does, and `"multiply"` darkens. The default is `"alpha"`.
---@field clip? hb.Clip # A rectangle outside which nothing is drawn, in the drawing's own coordinates.
---@field values? table<string, string|number|boolean> # What takes the place of each `{name}` in the text, after it is translated. Strings are translated too.
---@field plural? string # The text for any `values.count` but 1.

---@class (exact) hb.Fade
---@field top hb.Color # The colour at the top.
---@field bottom hb.Color # The colour at the bottom.

---@class (exact) hb.Filter
---@field bloom? number # How strongly bright things glow. The default is `0`.
---@field blur? number # How far the picture is out of focus. The default is `0`.
---@field vignette? number # How dark the corners are. The default is `0`.
---@field scanlines? number # How dark the gaps between the picture's rows are. The default is `0`.
---@field curve? number # How far the picture bulges, like a tube's. Reduced motion turns it off. The default is `0`.
---@field aberration? number # How far red and blue drift apart. Reduced motion turns it off. The default is `0`.
---@field saturation? number # How much colour is left. 0 is grey. The default is `1`.
---@field tint? hb.Color # A colour that multiplies the picture. Its alpha is its strength. The default is `"white"`.

---@class (exact) hb.GridSettings
---@field left? number # The map's left edge. The default is centred in the field.
---@field top? number # The map's top edge.
---@field w? number # A brick's width. The default is fitted to the field.
---@field h? number # A brick's height.
---@field gap? number # The space between bricks.

---@class (exact) hb.KeyEntry
---@field kind? string|nil # The brick's kind: a file's name in `scripts/bricks/`.
---@field vertices? number[][]|hb.Point[]|nil # The 3 to 64 `{ x, y }` corners of a polygon, relative to the brick's `x, y`, in either winding order. It may be concave.
---@field shape? "rect"|"circle"|"capsule"|"polygon" # The brick's shape. The diameter of round parts is the smaller of `w` and `h`. The default is `"rect"`.
---@field w? number # The brick's width before rotation. Changing it stretches a polygon. The default is that of the map's cells.
---@field h? number # The brick's height before rotation. The default is that of the map's cells.
---@field angle? number # The rotation about `x, y`, in degrees clockwise. It is never wrapped. The default is `0`.
---@field pivot? number[]|{ x: number, y: number } # The point of rotation, as an offset from the shape's centre. It is placed at `x, y`.
---@field vx? number # The rightward velocity, in pixels per second. The default is `0`.
---@field vy? number # The downward velocity, in pixels per second. The default is `0`.
---@field spin? number # The angular velocity, in degrees per second. The default is `0`.
---@field bounciness? number # Times a ball's own, it scales the speed at which the ball rebounds. The default is `1`.
---@field dynamic? boolean # Whether the brick falls, turns and is pushed. It is removed beyond an open edge. The default is `false`.
---@field gravity? number # The downward acceleration while the brick is dynamic, in pixels per second squared. The default is `800`.
---@field mass? number|nil # The mass, which decides what yields in a collision. The default is the area over 100.
---@field friction? number # The grip on what it touches. The frictions of the two multiply. The default is `1`.
---@field restitution? number # How much the brick bounces off bricks, paddles and edges. The higher of two counts. The default is `0`.
---@field drag? number # The speed and the spin fall by the factor e^-drag in a second. The default is `0`.
---@field brake? number # What the speed loses in a second until it stops, as on a table that is seen from above. The default is `0`.
---@field hp? number # The hit points left. A ball deals 1 damage, and a breakable brick breaks at 0. The default is `1`.
---@field max_hp? number # The brick's full hit points. With fewer, it shows cracks. The default is `hp`.
---@field points? number # The points that the scoring rule awards for the brick. The default is `10`.
---@field color? hb.Color # The brick's colour. The default is `"white"`.
---@field image? hb.Image|false|nil # An image drawn in place of the shape. A sheet without `fps` shows the brick's damage, frame by frame.
---@field label? string|nil # A symbol or word drawn on the brick.
---@field drops? string|false|nil # The power-up that the brick drops: a name, `false` for none, or nil to leave it to chance.
---@field breakable? boolean # Whether the brick takes damage. The default is `true`.
---@field required? boolean # Whether `bricks.remaining()` counts the brick. The default is `breakable`.
---@field visible? boolean # Whether the brick is drawn. Balls hit it either way. The default is `true`.
---@field alpha? number # The brick's opacity, from 0 to 1. The default is `1`.
---@field solid? boolean # Whether balls bounce off. If false, a ball hits the brick once and passes through. The default is `true`.
---@field state? table # A table for your own data.

---@class (exact) hb.Language
---@field code string # The code for `screen.settings.language`.
---@field name string # The language's name for itself.

---@class (exact) hb.LevelInfo
---@field name string # The level's title.
---@field reached boolean # Whether it is the first level, or the player has ever begun it.

---@class (exact) hb.ListedJoint
---@field type "hinge"|"weld"|"rod"|"rope"|"spring" # A hinge or a weld holds `a` at `x, y`. A rod, a rope or a spring holds the centre of `a` to that of `b`, or to `x, y`.
---@field a integer # The brick that is held, as its place in the level's `bricks`, from 1.
---@field b? integer # The brick that it is held to, likewise. Without one, it is held to the field.
---@field x? number # The x of a hinge or a weld, or of the far end of a rod, a rope or a spring. The default is that of `a`.
---@field y? number # The y of that point. The default is that of `a`.
---@field motor? number|nil # The speed at which a hinge turns `a`, in degrees per second clockwise. At 0 it holds it still.
---@field limits? number[]|{ low: number, high: number }|nil # How far a hinge may turn from its first angle, in degrees.
---@field length? number # The length of a rod, the greatest of a rope, or that of a spring at rest. The default is the present one.
---@field frequency? number # How often a spring swings in a second. The default is `2`.
---@field damping? number # A spring's damping ratio. At 0 it swings on, and at 1 it does not swing. The default is `0.2`.
---@field breaks_at? number|nil # The `force` above which the joint breaks.
---@field color? hb.Color|nil # The colour in which the joint is drawn. Without one, it is not drawn.

---@class (exact) hb.Modify
---@field paddle_width? number # Multiplies the paddle's width. The default is `1`.
---@field paddle_speed? number # Multiplies the paddle's speed. A negative factor reverses the controls. The default is `1`.
---@field ball_speed? number # Multiplies every ball's speed. The default is `1`.
---@field ball_radius? number # Multiplies every ball's radius. The default is `1`.
---@field damage? number # Multiplies the damage that a ball deals. The default is `1`.
---@field score? number # Multiplies the points that `game.add_score` adds. The default is `1`.
---@field pierce? boolean # Balls fly through breakable bricks, and hit each once. The default is `false`.
---@field sticky? boolean # The paddle holds the balls that it catches. The default is `false`.
---@field floor? boolean # Balls bounce off the bottom edge. The default is `false`.

---@class (exact) hb.NewBall
---@field x? number # The x of the ball's centre.
---@field y? number # The y of the ball's centre.
---@field vx? number # The rightward velocity, in pixels per second.
---@field vy? number # The downward velocity, in pixels per second.
---@field speed? number # The ball's speed, in pixels per second. At speed 0 it keeps its heading.
---@field angle? number # The ball's heading, in degrees: 0 is right and -90 is up.
---@field radius? number # The ball's radius.
---@field color? hb.Color # The ball's colour.
---@field image? hb.Image|false|nil # An image drawn in place of the ball's shape.
---@field trail? boolean # Whether the ball glows and leaves a trail.
---@field gravity? number # The downward acceleration, in pixels per second squared.
---@field bounciness? number # The ball's restitution. Times the brick's, it scales the rebound speed.
---@field free? boolean|nil # Whether the ball is a free body, which ignores `bounce` and gains speed from moving surfaces. The default is true while it has gravity, friction, drag or a brake.
---@field collides? boolean # Whether the ball bounces off other balls that have this.
---@field mass? number|nil # The mass, which decides what yields in a collision. The default is the area over 100.
---@field friction? number # The grip on what it touches. The frictions of the two multiply.
---@field drag? number # The speed and the spin fall by the factor e^-drag in a second.
---@field brake? number # What the speed loses in a second until it stops, as on a table that is seen from above.
---@field spin? number # The angular velocity, in degrees per second clockwise. The ball turns as a solid disc.
---@field rotation? number # How far the ball and its `image` have turned, in degrees clockwise. It is never wrapped.
---@field paddle? hb.Paddle|nil # The paddle that holds the ball or last touched it.
---@field held? boolean # Whether the ball is held on its paddle, until a script launches it.
---@field state? table # A table for your own data.

---@class (exact) hb.NewBrick
---@field x? number # The x of the brick's centre. A moved brick pushes balls out of its way. The default is the centre of its `col`.
---@field y? number # The y of the brick's centre. The default is the centre of its `row`.
---@field row? integer|nil # The brick's row in the map, from 1.
---@field col? integer|nil # The brick's column in the map, from 1.
---@field kind? string|nil # The brick's kind: a file's name in `scripts/bricks/`.
---@field vertices? number[][]|hb.Point[]|nil # The 3 to 64 `{ x, y }` corners of a polygon, relative to the brick's `x, y`, in either winding order. It may be concave.
---@field shape? "rect"|"circle"|"capsule"|"polygon" # The brick's shape. The diameter of round parts is the smaller of `w` and `h`. The default is `"rect"`.
---@field w? number # The brick's width before rotation. Changing it stretches a polygon. The default is that of the map's cells.
---@field h? number # The brick's height before rotation. The default is that of the map's cells.
---@field angle? number # The rotation about `x, y`, in degrees clockwise. It is never wrapped. The default is `0`.
---@field pivot? number[]|{ x: number, y: number } # The point of rotation, as an offset from the shape's centre. It is placed at `x, y`.
---@field vx? number # The rightward velocity, in pixels per second. The default is `0`.
---@field vy? number # The downward velocity, in pixels per second. The default is `0`.
---@field spin? number # The angular velocity, in degrees per second. The default is `0`.
---@field bounciness? number # Times a ball's own, it scales the speed at which the ball rebounds. The default is `1`.
---@field dynamic? boolean # Whether the brick falls, turns and is pushed. It is removed beyond an open edge. The default is `false`.
---@field gravity? number # The downward acceleration while the brick is dynamic, in pixels per second squared. The default is `800`.
---@field mass? number|nil # The mass, which decides what yields in a collision. The default is the area over 100.
---@field friction? number # The grip on what it touches. The frictions of the two multiply. The default is `1`.
---@field restitution? number # How much the brick bounces off bricks, paddles and edges. The higher of two counts. The default is `0`.
---@field drag? number # The speed and the spin fall by the factor e^-drag in a second. The default is `0`.
---@field brake? number # What the speed loses in a second until it stops, as on a table that is seen from above. The default is `0`.
---@field hp? number # The hit points left. A ball deals 1 damage, and a breakable brick breaks at 0. The default is `1`.
---@field max_hp? number # The brick's full hit points. With fewer, it shows cracks. The default is `hp`.
---@field points? number # The points that the scoring rule awards for the brick. The default is `10`.
---@field color? hb.Color # The brick's colour. The default is `"white"`.
---@field image? hb.Image|false|nil # An image drawn in place of the shape. A sheet without `fps` shows the brick's damage, frame by frame.
---@field label? string|nil # A symbol or word drawn on the brick.
---@field drops? string|false|nil # The power-up that the brick drops: a name, `false` for none, or nil to leave it to chance.
---@field breakable? boolean # Whether the brick takes damage. The default is `true`.
---@field required? boolean # Whether `bricks.remaining()` counts the brick. The default is `breakable`.
---@field visible? boolean # Whether the brick is drawn. Balls hit it either way. The default is `true`.
---@field alpha? number # The brick's opacity, from 0 to 1. The default is `1`.
---@field solid? boolean # Whether balls bounce off. If false, a ball hits the brick once and passes through. The default is `true`.
---@field state? table # A table for your own data.

---@class (exact) hb.NewGame
---@field level? string|integer # The level, by its number or its file's name. The default is the first.
---@field difficulty? "easy"|"normal"|"hard" # The value of `game.difficulty`. The default is the player's choice.
---@field players? integer # The initial value of `game.players`. The default is the `players` setting.
---@field options? table<string, string|number|boolean> # Values of the game's `options`, for this game alone. The default is the player's choices.

---@class (exact) hb.NewJoint
---@field type "hinge"|"weld"|"rod"|"rope"|"spring" # A hinge or a weld holds `a` at `x, y`. A rod, a rope or a spring holds the centre of `a` to that of `b`, or to `x, y`.
---@field a hb.Brick # The brick that is held.
---@field b? hb.Brick|nil # The brick that it is held to. Without one, it is held to the field.
---@field x? number # The x of a hinge or a weld, or of the far end of a rod, a rope or a spring. The default is that of `a`.
---@field y? number # The y of that point. The default is that of `a`.
---@field motor? number|nil # The speed at which a hinge turns `a`, in degrees per second clockwise. At 0 it holds it still.
---@field limits? number[]|{ low: number, high: number }|nil # How far a hinge may turn from its first angle, in degrees.
---@field length? number # The length of a rod, the greatest of a rope, or that of a spring at rest. The default is the present one.
---@field frequency? number # How often a spring swings in a second. The default is `2`.
---@field damping? number # A spring's damping ratio. At 0 it swings on, and at 1 it does not swing. The default is `0.2`.
---@field breaks_at? number|nil # The `force` above which the joint breaks.
---@field color? hb.Color|nil # The colour in which the joint is drawn. Without one, it is not drawn.

---@class (exact) hb.NewPaddle
---@field side? "left"|"right"|"top"|"bottom" # The edge that the paddle guards. Its size and position rotate with the side.
---@field w? number # The paddle's width.
---@field h? number # The paddle's height.
---@field length? number # The paddle's size along its edge, which is either `w` or `h`.
---@field x? number # The x of the paddle's centre. Along its edge, the paddle stays between the walls.
---@field y? number # The y of the paddle's centre.
---@field speed? number # The paddle's speed, in pixels per second. A negative speed reverses the controls.
---@field color? hb.Color # The paddle's colour.
---@field image? hb.Image|false|nil # An image drawn in place of the paddle's shape.
---@field solid? boolean # Whether the paddle collides. If false, balls and sprites pass through it.
---@field player? "bot"|integer|false # Who steers the paddle: a player's number, `"bot"`, or `false` for scripts only.
---@field skill? "novice"|"average"|"expert"|"perfect" # How well the bot plays this paddle, if `player` is `"bot"`.
---@field state? table # A table for your own data.

---@class (exact) hb.NewSprite
---@field x? number # The x of the sprite's centre. The default is `0`.
---@field y? number # The y of the sprite's centre. The default is `0`.
---@field kind? string|nil # The sprite's kind: a file's name in `scripts/sprites/`.
---@field powerup? string|nil # The power-up that the sprite carries, making it a capsule.
---@field w? number # The sprite's width. The default is its image's, or 16.
---@field h? number # The sprite's height. The default is its image's, or 16.
---@field vx? number # The rightward velocity, in pixels per second. The default is `0`.
---@field vy? number # The downward velocity, in pixels per second. The default is `0`.
---@field gravity? number # The downward acceleration, in pixels per second squared. The default is `0`.
---@field drag? number # The speed and the spin fall by the factor e^-drag in a second. The default is `0`.
---@field spin? number # The degrees that `angle` gains in a second. The default is `0`.
---@field toward? hb.Object|number[]|{ x: number, y: number }|nil # What `pull` draws the sprite to. An object that has ended draws it no more.
---@field pull? number # What the speed toward `toward` gains in a second. Below 0, the sprite flees. The default is `0`.
---@field max_speed? number|nil # The speed that the sprite never exceeds, in pixels per second.
---@field lifetime? number|nil # The seconds until the sprite is removed. It counts down.
---@field edges? "pass"|"remove"|"bounce"|"wrap" # What the sprite does at the field's edge. It is removed or wraps once it is wholly outside and heading away, but is not removed if gravity will bring it back. The default is `"pass"`.
---@field color? hb.Color # The sprite's colour, or the tint of its image. The default is `"white"`.
---@field image? hb.Image|false|nil # An image drawn in place of the shape. Changing it restarts the animation.
---@field frame? integer|nil # The current frame, from 1. Setting it stops the animation, and nil resumes it. The default is `1`.
---@field shape? "rect"|"circle"|"capsule" # The shape drawn if there is no image. Collisions always use a box. The default is `"rect"`.
---@field label? string|nil # A symbol or word drawn on the sprite.
---@field angle? number # The rotation at which the sprite is drawn, in degrees clockwise. The default is `0`.
---@field scale? number # The scale at which the sprite is drawn. It does not affect collisions. The default is `1`.
---@field alpha? number # The sprite's opacity, from 0 to 1. The default is `1`.
---@field blend? "alpha"|"add"|"multiply" # How the colour meets what is under it. `"add"` brightens, as light does, and `"multiply"` darkens. The default is `"alpha"`.
---@field flip? boolean # Whether the sprite's image is mirrored. The default is `false`.
---@field visible? boolean # Whether the sprite is drawn. The default is `true`.
---@field layer? number # The sprite's drawing layer, as in `draw`. The default is `0`.
---@field state? table # A table for your own data.

---@class (exact) hb.Offer
---@field title? string # The heading shown above the cards.
---@field options (string|hb.Card)[] # The 1 to 12 options, each a name or a `Card`.
---@field on_pick function # Called with the index of the picked option, from 1, when play resumes.
---@field values? table<string, string|number|boolean> # What takes the place of each `{name}` in the text, after it is translated. Strings are translated too.
---@field plural? string # The text for any `values.count` but 1.

---@class (exact) hb.OpenChoice
---@field title string # The choice's heading.
---@field options hb.Card[] # Its cards. An option that is only a name has that `label`.
---@field values? table<string, string|number|boolean> # The `values` of the heading.
---@field plural? string # The `plural` of the heading.

---@class (exact) hb.Option
---@field name string # The option's key in `game.options`, and its name for `--option`.
---@field label? string # What the menus call it. The default is `name`.
---@field values (string|number|boolean)[] # The values to choose from. The first is the default.

---@class (exact) hb.PaddleSettings
---@field side? "left"|"right"|"top"|"bottom" # The edge that the paddle guards. An inherited size and position rotate with the side. The default is `"bottom"`.
---@field player? "bot"|integer|false # Who steers the paddle: a player's number, `"bot"`, or `false` for scripts only. The default is `1`.
---@field skill? "novice"|"average"|"expert"|"perfect" # How well the bot plays this paddle, if `player` is `"bot"`. The default is `"perfect"`.
---@field x? number # The x of the paddle's centre. The default is the middle of the field.
---@field y? number # The y of the paddle's centre. The default is 40 above the bottom.
---@field w? number # The paddle's width. The default is `100`.
---@field h? number # The paddle's height. The default is `16`.
---@field speed? number # The paddle's speed when steered by a key or a stick, in pixels per second. The default is `600`.
---@field mouse_factor? number # The paddle's top speed when it follows the mouse, as a multiple of `speed`. The default is `6`.
---@field color? hb.Color # The colour of the shape. The default is `"white"`.
---@field image? hb.Image|false # An image drawn in place of the shape.

---@class (exact) hb.PlayOptions
---@field volume? number # The volume, from 0 to 1. The default is `1`.
---@field pitch? number # The playback rate; 2 is an octave up. The default is `1`.
---@field pan? number # The place between the speakers, from -1 on the left to 1 on the right. More counts as the end. The default is `0`.
---@field loop? boolean # Repeats the sound until it is stopped or the level ends. It follows pauses and rewinds.
---@field id? string # A name for `sound.set` and `sound.stop`. The sound replaces the one that had it, but a loop of the same file goes on.

---@class (exact) hb.Point
---@field x number # The point's x in the field.
---@field y number # The point's y in the field.
---@field object? hb.Brick|hb.Paddle|hb.Ball # In a trace, the object that the ball hit first in this tick, if any.
---@field side? "left"|"right"|"top"|"bottom" # In a trace, the edge that the ball hit first in this tick, if any.

---@class (exact) hb.PopUp
---@field x number # The x at which the effect appears.
---@field y number # The y at which the effect appears.
---@field color? hb.Color # The effect's colour. The default is `"white"`.
---@field text string|number # The text to show.
---@field size? number # The font size, in pixels. The default is `14`.
---@field values? table<string, string|number|boolean> # What takes the place of each `{name}` in the text, after it is translated. Strings are translated too.
---@field plural? string # The text for any `values.count` but 1.

---@class (exact) hb.PowerupInfo
---@field name string # The name of the power-up's file.
---@field label string # The power-up's symbol.
---@field color hb.Color # The power-up's colour.
---@field image? hb.Image # The power-up's image.
---@field weight number # The power-up's relative chance in random drops.
---@field bad boolean # Whether the power-up is harmful to the player.
---@field duration number # The duration in seconds, or 0 for an instant power-up.
---@field lasts? string # The power-up's longest lifetime (`life`, `level` or `game`), if its file sets one.
---@field data? table # The `data` table of the power-up's file.
---@field stack string # The effect of granting the power-up while it is active.
---@field time_left number # The seconds left, or 0 if the power-up is not active.
---@field paddle? hb.Paddle # The paddle that the active power-up belongs to.

---@class (exact) hb.Ring
---@field x number # The x at which the effect appears.
---@field y number # The y at which the effect appears.
---@field color? hb.Color # The effect's colour. The default is `"white"`.
---@field radius? number # The radius that the ring expands to. The default is `40`.

---@class (exact) hb.Score
---@field name string # The player's name.
---@field score integer # The score.
---@field level string # The title of the level at which the game ended.

---@class (exact) hb.Sheet
---@field file string # A PNG, JPEG or WebP file in `assets/`, holding one image or a grid of equal frames.
---@field frames? integer # The number of frames in the sheet. They are read row by row. The default is `1`.
---@field rows? integer # The number of rows of frames in the sheet. The default is `1`.
---@field fps? number # The animation's speed, in frames per second. At 0 it stays on the first frame. The default is `0`.
---@field first? integer # The frame at which the animation starts, from 1. The default is `1`.
---@field last? integer # The last frame of the animation, after which it repeats. The default is `frames`.
---@field loop? boolean # Whether the animation repeats. If false, it stays on its last frame. The default is `true`.
---@field smooth? boolean # Whether the image is smoothed when it is enlarged. The default is true for frames over 256 px.

---@class (exact) hb.Slider
---@field value number # Its value, from 0 to 1.
---@field x number # The x of its centre in the view.
---@field y number # The y of its centre in the view.
---@field w? number # Its width. The default is `260`.
---@field h? number # Its height. The size of its text follows from this. The default is `48`.
---@field text? string|number # Its text, by which a test also finds it.
---@field disabled? boolean # Greys it out, and makes the focus skip it.
---@field bare? boolean # Draws nothing, so that the script can draw it.
---@field layer? number # Its drawing layer, as in `draw`. The default is `0`.
---@field values? table<string, string|number|boolean> # What takes the place of each `{name}` in the text, after it is translated. Strings are translated too.
---@field plural? string # The text for any `values.count` but 1.

---@class (exact) hb.Song
---@field tempo? number # The tempo, in beats per minute. The default is `120`.
---@field tracks hb.Track[] # Up to 16 tracks that play together.

---@class (exact) hb.SoundChanges
---@field volume? number # The volume, from 0 to 1.
---@field pitch? number # The playback rate; 2 is an octave up.
---@field pan? number # The place between the speakers, from -1 on the left to 1 on the right. More counts as the end.

---@class (exact) hb.Start
---@field pack? string # A folder inside this pack's, to play in its place.
---@field mods? string[] # Folders inside this pack's, to lay over it.
---@field files? table<string, string> # Scripts by path, laid over it. A level among them replaces all its levels.
---@field level? string # The level to begin at, as a number or a name. The default is the first.
---@field seed? integer # Seeds the random numbers. The default is `1`.
---@field bot? boolean # Lets the bot play.
---@field skill? "novice"|"average"|"expert"|"perfect" # How well the bot plays. The default is `"perfect"`.
---@field difficulty? "easy"|"normal"|"hard" # The value of `game.difficulty`. The default is `"normal"`.
---@field high_score? integer # The value of `game.high_score`. The default is `0`.
---@field saved? table # What `game.saved` begins as.
---@field date? string # The value of `game.date`.
---@field options? table<string, string|number|boolean> # Values of the game's `options`.
---@field language? string # The code of the language in which the game's texts are returned. The default is `"en"`.

---@class (exact) hb.Theme
---@field font? string # A font in `assets/`. The default is the `font` setting.
---@field background? hb.Color # The colour that dims the game behind a menu.
---@field panel? hb.Color # The colour of buttons, cards and the pause bar.
---@field text? string|number # The colour of text.
---@field dim? hb.Color # The colour of hints, values and edges.
---@field accent? hb.Color # The colour of the chosen item.
---@field radius? number # The radius of corners. The default is 6.
---@field sounds? hb.ThemeSounds # Sounds in `assets/` that replace the menus' beeps.

---@class (exact) hb.ThemeSounds
---@field move? string # The sound of moving to another item.
---@field pick? string # The sound of picking an item or a card.
---@field back? string # The sound of going back.

---@class (exact) hb.Tone
---@field freq? number # The tone's pitch, in hertz. The default is `440`.
---@field to? number # The pitch that the tone slides to, in hertz.
---@field duration? number # The tone's length, in seconds. The default is `0.1`.
---@field delay? number # The delay before the tone starts, in seconds. The default is `0`.
---@field pan? number # The place between the speakers, from -1 on the left to 1 on the right. More counts as the end. The default is `0`.
---@field wave? "sine"|"triangle"|"square"|"saw"|"noise" # The waveform. The default is `"triangle"`.
---@field volume? number # The volume, from 0 to 1. The default is `0.5`.

---@class (exact) hb.TouchButton
---@field action "left"|"right"|"up"|"down"|"fire" # The action that is held while a finger is on the button.
---@field label? string # The button's text. A button in the view is invisible without one.
---@field x? number # The x of its centre in the view. Without `x` and `y`, a page puts it beside the game.
---@field y? number # The y of its centre in the view.
---@field w? number # Its width in the view. The default is `96`.
---@field h? number # Its height in the view. The default is `96`.
---@field player? integer # The player whose button it is. The default is `1`.

---@class (exact) hb.Track
---@field notes string # The notes, half a beat each, such as `"c4 e4 g#4 - . bb3"`. `-` holds the previous note, `.` is a rest and `|` is ignored. Each track loops independently.
---@field wave? "sine"|"triangle"|"square"|"saw"|"noise" # The waveform. The default is `"triangle"`.
---@field volume? number # The volume, from 0 to 1. The default is `0.5`.

---@class (exact) hb.WaitFor
---@field wait_for function # Called with `self` in each tick. The sequence waits until it returns true.

---@class (exact) hb.WallSettings
---@field left? number # The distance from this edge of the field to the wall. The default is `0`.
---@field right? number # The distance from this edge of the field to the wall. The default is `0`.
---@field top? number # The distance from this edge of the field to the wall. The default is `0`.
---@field bottom? number # The distance from this edge of the field to the wall. The default is `0`.

---@class (exact) hb.LevelDef
---@field name? string # The level's title. The default is the file's name.
---@field author? string # The level's author.
---@field map? string # The brick layout, as rows of characters from `key`. `.` and space are empty cells.
---@field bricks? hb.NewBrick[] # Freely placed bricks, which are added after the map and before `build`.
---@field joints? hb.ListedJoint[] # Joints between the entries of `bricks`.
---@field data? table # Custom data about this level, which scripts read as `game.level.data`.
---@field build? fun(self: table) # Called to add bricks in code, after the map's bricks. `math.random` gives the same numbers each time that an edit runs the handler again.
---@field width? number # The field's width. The default is `800`.
---@field height? number # The field's height. The default is `600`.
---@field view? number[]|{ w: number, h: number } # The size of the area that the `camera` shows. The default is the whole field.
---@field upright_view? number[]|{ w: number, h: number } # The `view` while the window is higher than it is wide, as on an upright phone. The default is `view`.
---@field background? hb.Color|hb.Image|hb.Fade # The background: a colour, an image, or a gradient `{ top = colour, bottom = colour }`.
---@field resolution? number[]|{ w: number, h: number }|false # The view is drawn into this many pixels, and enlarged without blur. The default is the window's pixels.
---@field filter? hb.Filter # Effects on the whole picture. `fx.filter` changes them in play.
---@field font? string # A font in `assets/` for the scripts' text.
---@field paddle? hb.PaddleSettings|false # The paddle's settings, or `false` for no paddle.
---@field ball? hb.BallSettings # The default settings of new balls.
---@field walls? hb.WallSettings # Margins that balls and the paddle stay out of, to leave room for a frame or a HUD that you draw.
---@field open? ("left"|"right"|"top"|"bottom")[] # The edges through which balls leave the field. The default is `{ "bottom" }`.
---@field floor? boolean # Closes the bottom edge, whatever `open` says. The default is `false`.
---@field bounce? hb.BounceSettings # How bounces differ from a plain reflection, in degrees.
---@field key? table<string|integer, string|hb.KeyEntry|false> # Maps each character of a map to a kind's name or a table of brick fields. `false` removes a character that a lower layer defined.
---@field grid? hb.GridSettings # The position and size of the map's cells. Omitted values are chosen to fit the field.
---@field rules? string[] # The only rules to run. A rule that a mod adds always runs.
---@field without? string[] # The rules that do not run.
---@field state? table # The initial values of the table that the handlers receive as `self`.
---@field interval? number # The time between calls of `on_interval`, in seconds.
---@field sequences? table<string, hb.Step[]> # Named lists of steps. A step is a number of seconds to wait, a function, a `WaitFor`, or the name of a sequence to jump to. The sequence `start` begins whenever `on_start` runs.
---@field on_start? fun(self: table) # Called on the level and its rules when a level starts, after its bricks exist. Called on an object when it is added, and on a power-up when it is granted.
---@field on_stop? fun(self: table) # Called when the level ends, the object is removed, or the power-up expires with its time, life or level.
---@field on_tick? fun(self: table, dt: number) # Called every tick, before objects move. `dt` is 1/120 of a second.
---@field on_interval? fun(self: table) # Called every `interval` seconds.
---@field on_draw? fun(self: table) # Called once a tick, to draw with `draw`. It cannot change the world.
---@field on_event? fun(self: table, name: string, data: any) # A script called `game.emit`. Bricks and sprites receive the event last.
---@field on_key? fun(self: table, key: string, action: string?, player: integer) # A key went down. `action` is the action that the key is bound to, if any.
---@field on_release? fun(self: table, key: string, action: string?, player: integer) # A key went up.
---@field on_life_lost? fun(self: table) # `game.lose_life()` was called.
---@field on_launch? fun(self: table, ball: hb.Ball) # A held ball was launched.
---@field on_wall_hit? fun(self: table, ball: hb.Ball, side: "left"|"right"|"top"|"bottom") # A ball bounced off an edge of the field.
---@field on_paddle_hit? fun(self: table, ball: hb.Ball) # A ball bounced off a paddle, or stuck to it. `ball.paddle` is that paddle.
---@field on_ball_hit? fun(self: table, ball: hb.Ball, other: hb.Ball) # Two balls that both have `collides` hit each other. The handler is called once for the pair.
---@field on_brick_hit? fun(self: table, brick: hb.Brick, ball: hb.Ball?) # A brick was hit, breakable or not. The damage is already applied. `ball` is nil if no ball caused the hit.
---@field on_brick_break? fun(self: table, brick: hb.Brick, ball: hb.Ball?) # A brick broke. `ball` is nil if no ball broke it.
---@field on_brick_impact? fun(self: table, brick: hb.Brick, other: hb.Brick|hb.Paddle|hb.Ball|nil, speed: number) # A dynamic brick began to touch `other`, which is nil for an edge. `speed` is along the normal. The handler is called once for the pair.
---@field on_joint_break? fun(self: table, joint: hb.Joint) # A joint broke, since its `force` passed its `breaks_at`.
---@field on_ball_lost? fun(self: table, ball: hb.Ball, side: "left"|"right"|"top"|"bottom") # A ball left the field through an open edge, and no longer counts as in play.
---@field on_powerup? fun(self: table, name: string) # A power-up was granted.
---@field adjust_score? fun(self: table, points: number, source: any): number? # `game.add_score` is about to add points. The handler may return a different number, and cannot change the world.
---@field adjust_damage? fun(self: table, amount: number, brick: hb.Brick, ball: hb.Ball?): number? # A brick is about to be hit. The handler may return a different amount of damage, and cannot change the world. The handler of the brick's own kind runs first.
---@field on_screen? fun(self: table, name: string, time: number) # Called in each frame to draw the screen `"title"`, `"won"` or `"lost"`, or one of the game's `screens`. If it draws nothing, the engine's screen is shown. `time` is the seconds since the screen appeared.
---@field advise_bot? fun(self: table, player: integer): hb.Advice? # Called 30 times a second while the bot plays. It may return an `Advice`, which lists the actions that the bot should hold for a player. Any other change that it makes is undone.

---A level, in `levels/NAME.lua`. Levels play in natural order of file name.
---@param fields hb.LevelDef
---@return hb.LevelDef
function Level(fields) end

---@class (exact) hb.GameDef
---@field title? string # The game's name. The default is `"Hotbrick"`.
---@field id? string # The name under which the game's scores, progress and saved data are stored, wherever the pack is located. A mod cannot set it.
---@field lives? integer # The number of lives at the start of a game. The default is `3`.
---@field players? integer # The initial value of `game.players`. The default is `1`.
---@field drop_kind? string # The kind of sprite that `powerups.drop` adds.
---@field touch? hb.TouchButton[] # Buttons that are shown only to fingers. They replace the engine's own.
---@field theme? hb.Theme # The look and the sounds of the engine's menus, cards and touch buttons.
---@field hide? ("difficulty"|"levels"|"online"|"scores")[] # The items to hide from the engine's menus. Without `"scores"`, no name is asked for.
---@field screens? string[] # More screens for `on_screen`. `"pause"`, `"choice"`, `"settings"`, `"scores"` and `"levels"` replace the engine's, and any other name is a new screen.
---@field options? hb.Option[] # Up to 8 choices that a player makes before a game. Each combination has its own high scores.
---@field rewind? boolean # Whether the players of an export may rewind. A designer always may. The default is true, or false with `permadeath`.
---@field icon? string # A square picture in `assets/` for the window, the page and the program's file.
---@field version? string # The version that an exported program's file shows, such as `"1.2.0"`. The default is "1.0".
---@field description? string # A sentence about the game, for the preview of a link to its page.
---@field credits? string[] # The lines of the Credits page in Settings.
---@field permadeath? boolean # If true, a lost game cannot be continued, Continue does not restore lost lives, and starting a new game asks before it replaces a saved one. The default is `false`.
---@field title_screen? boolean # If false, the title screen is skipped and play begins as soon as the window opens. The default is `true`.
---@field width? number # The field's width. The default is `800`.
---@field height? number # The field's height. The default is `600`.
---@field view? number[]|{ w: number, h: number } # The size of the area that the `camera` shows. The default is the whole field.
---@field upright_view? number[]|{ w: number, h: number } # The `view` while the window is higher than it is wide, as on an upright phone. The default is `view`.
---@field background? hb.Color|hb.Image|hb.Fade # The background: a colour, an image, or a gradient `{ top = colour, bottom = colour }`.
---@field resolution? number[]|{ w: number, h: number }|false # The view is drawn into this many pixels, and enlarged without blur. The default is the window's pixels.
---@field filter? hb.Filter # Effects on the whole picture. `fx.filter` changes them in play.
---@field font? string # A font in `assets/` for the scripts' text.
---@field paddle? hb.PaddleSettings|false # The paddle's settings, or `false` for no paddle.
---@field ball? hb.BallSettings # The default settings of new balls.
---@field walls? hb.WallSettings # Margins that balls and the paddle stay out of, to leave room for a frame or a HUD that you draw.
---@field open? ("left"|"right"|"top"|"bottom")[] # The edges through which balls leave the field. The default is `{ "bottom" }`.
---@field floor? boolean # Closes the bottom edge, whatever `open` says. The default is `false`.
---@field bounce? hb.BounceSettings # How bounces differ from a plain reflection, in degrees.
---@field key? table<string|integer, string|hb.KeyEntry|false> # Maps each character of a map to a kind's name or a table of brick fields. `false` removes a character that a lower layer defined.
---@field grid? hb.GridSettings # The position and size of the map's cells. Omitted values are chosen to fit the field.
---@field rules? string[] # The only rules to run. A rule that a mod adds always runs.
---@field without? string[] # The rules that do not run.

---The settings of a whole game, in `scripts/game.lua`.
---@param fields hb.GameDef
---@return hb.GameDef
function Game(fields) end

---@class (exact) hb.RuleDef
---@field order? number # The rule's position in the event order. Lower numbers receive events first, and ties go by name. The default is `0`.
---@field continues? boolean # Whether Continue restores the rule's state. The state may then hold only values that `game.saved` accepts. The default is `false`.
---@field state? table # The initial values of the table that the handlers receive as `self`.
---@field interval? number # The time between calls of `on_interval`, in seconds.
---@field sequences? table<string, hb.Step[]> # Named lists of steps. A step is a number of seconds to wait, a function, a `WaitFor`, or the name of a sequence to jump to. The sequence `start` begins whenever `on_start` runs.
---@field on_start? fun(self: table) # Called on the level and its rules when a level starts, after its bricks exist. Called on an object when it is added, and on a power-up when it is granted.
---@field on_stop? fun(self: table) # Called when the level ends, the object is removed, or the power-up expires with its time, life or level.
---@field on_tick? fun(self: table, dt: number) # Called every tick, before objects move. `dt` is 1/120 of a second.
---@field on_interval? fun(self: table) # Called every `interval` seconds.
---@field on_draw? fun(self: table) # Called once a tick, to draw with `draw`. It cannot change the world.
---@field on_event? fun(self: table, name: string, data: any) # A script called `game.emit`. Bricks and sprites receive the event last.
---@field on_key? fun(self: table, key: string, action: string?, player: integer) # A key went down. `action` is the action that the key is bound to, if any.
---@field on_release? fun(self: table, key: string, action: string?, player: integer) # A key went up.
---@field on_life_lost? fun(self: table) # `game.lose_life()` was called.
---@field on_launch? fun(self: table, ball: hb.Ball) # A held ball was launched.
---@field on_wall_hit? fun(self: table, ball: hb.Ball, side: "left"|"right"|"top"|"bottom") # A ball bounced off an edge of the field.
---@field on_paddle_hit? fun(self: table, ball: hb.Ball) # A ball bounced off a paddle, or stuck to it. `ball.paddle` is that paddle.
---@field on_ball_hit? fun(self: table, ball: hb.Ball, other: hb.Ball) # Two balls that both have `collides` hit each other. The handler is called once for the pair.
---@field on_brick_hit? fun(self: table, brick: hb.Brick, ball: hb.Ball?) # A brick was hit, breakable or not. The damage is already applied. `ball` is nil if no ball caused the hit.
---@field on_brick_break? fun(self: table, brick: hb.Brick, ball: hb.Ball?) # A brick broke. `ball` is nil if no ball broke it.
---@field on_brick_impact? fun(self: table, brick: hb.Brick, other: hb.Brick|hb.Paddle|hb.Ball|nil, speed: number) # A dynamic brick began to touch `other`, which is nil for an edge. `speed` is along the normal. The handler is called once for the pair.
---@field on_joint_break? fun(self: table, joint: hb.Joint) # A joint broke, since its `force` passed its `breaks_at`.
---@field on_ball_lost? fun(self: table, ball: hb.Ball, side: "left"|"right"|"top"|"bottom") # A ball left the field through an open edge, and no longer counts as in play.
---@field on_powerup? fun(self: table, name: string) # A power-up was granted.
---@field adjust_score? fun(self: table, points: number, source: any): number? # `game.add_score` is about to add points. The handler may return a different number, and cannot change the world.
---@field adjust_damage? fun(self: table, amount: number, brick: hb.Brick, ball: hb.Ball?): number? # A brick is about to be hit. The handler may return a different amount of damage, and cannot change the world. The handler of the brick's own kind runs first.
---@field on_screen? fun(self: table, name: string, time: number) # Called in each frame to draw the screen `"title"`, `"won"` or `"lost"`, or one of the game's `screens`. If it draws nothing, the engine's screen is shown. `time` is the seconds since the screen appeared.
---@field advise_bot? fun(self: table, player: integer): hb.Advice? # Called 30 times a second while the bot plays. It may return an `Advice`, which lists the actions that the bot should hold for a player. Any other change that it makes is undone.

---A rule of the game, in `scripts/rules/NAME.lua`. Its `state` lasts the whole game.
---@param fields hb.RuleDef
---@return hb.RuleDef
function Rule(fields) end

---@class (exact) hb.PowerupDef
---@field label? string # The symbol on the power-up's capsule. The default is its name's first letter.
---@field color? hb.Color # The colour of the power-up's capsule. The default is `"white"`.
---@field image? hb.Image|false # An image drawn in place of the capsule.
---@field weight? number # The power-up's relative chance of being picked for a random drop. The default is `1`.
---@field bad? boolean # Whether the power-up is harmful to the player. The default is `false`.
---@field duration? number # The power-up's duration in seconds, or `math.huge`. With neither this nor `lasts`, it starts and stops at once.
---@field lasts? "life"|"level"|"game" # The power-up stops, at the latest, when the current life, level or game ends. The default is `"life"`, which a level's end stops too.
---@field stack? "refresh"|"extend"|"stack" # What happens if the power-up is granted while active: its time restarts, its time is extended, or a second instance runs. The default is `"refresh"`.
---@field data? table # Custom data about the power-up, which other scripts read as `data` in its `PowerupInfo`.
---@field modify? hb.Modify # The modifiers that apply while the power-up is active. They are removed automatically when it stops.
---@field state? table # The initial values of the table that the handlers receive as `self`.
---@field interval? number # The time between calls of `on_interval`, in seconds.
---@field sequences? table<string, hb.Step[]> # Named lists of steps. A step is a number of seconds to wait, a function, a `WaitFor`, or the name of a sequence to jump to. The sequence `start` begins whenever `on_start` runs.
---@field on_start? fun(self: table) # Called on the level and its rules when a level starts, after its bricks exist. Called on an object when it is added, and on a power-up when it is granted.
---@field on_stop? fun(self: table) # Called when the level ends, the object is removed, or the power-up expires with its time, life or level.
---@field on_tick? fun(self: table, dt: number) # Called every tick, before objects move. `dt` is 1/120 of a second.
---@field on_interval? fun(self: table) # Called every `interval` seconds.
---@field on_draw? fun(self: table) # Called once a tick, to draw with `draw`. It cannot change the world.
---@field on_event? fun(self: table, name: string, data: any) # A script called `game.emit`. Bricks and sprites receive the event last.
---@field on_key? fun(self: table, key: string, action: string?, player: integer) # A key went down. `action` is the action that the key is bound to, if any.
---@field on_release? fun(self: table, key: string, action: string?, player: integer) # A key went up.
---@field on_life_lost? fun(self: table) # `game.lose_life()` was called.
---@field on_launch? fun(self: table, ball: hb.Ball) # A held ball was launched.
---@field on_wall_hit? fun(self: table, ball: hb.Ball, side: "left"|"right"|"top"|"bottom") # A ball bounced off an edge of the field.
---@field on_paddle_hit? fun(self: table, ball: hb.Ball) # A ball bounced off a paddle, or stuck to it. `ball.paddle` is that paddle.
---@field on_ball_hit? fun(self: table, ball: hb.Ball, other: hb.Ball) # Two balls that both have `collides` hit each other. The handler is called once for the pair.
---@field on_brick_hit? fun(self: table, brick: hb.Brick, ball: hb.Ball?) # A brick was hit, breakable or not. The damage is already applied. `ball` is nil if no ball caused the hit.
---@field on_brick_break? fun(self: table, brick: hb.Brick, ball: hb.Ball?) # A brick broke. `ball` is nil if no ball broke it.
---@field on_brick_impact? fun(self: table, brick: hb.Brick, other: hb.Brick|hb.Paddle|hb.Ball|nil, speed: number) # A dynamic brick began to touch `other`, which is nil for an edge. `speed` is along the normal. The handler is called once for the pair.
---@field on_joint_break? fun(self: table, joint: hb.Joint) # A joint broke, since its `force` passed its `breaks_at`.
---@field on_ball_lost? fun(self: table, ball: hb.Ball, side: "left"|"right"|"top"|"bottom") # A ball left the field through an open edge, and no longer counts as in play.
---@field on_powerup? fun(self: table, name: string) # A power-up was granted.
---@field adjust_score? fun(self: table, points: number, source: any): number? # `game.add_score` is about to add points. The handler may return a different number, and cannot change the world.
---@field adjust_damage? fun(self: table, amount: number, brick: hb.Brick, ball: hb.Ball?): number? # A brick is about to be hit. The handler may return a different amount of damage, and cannot change the world. The handler of the brick's own kind runs first.

---A power-up, in `scripts/powerups/NAME.lua`.
---@param fields hb.PowerupDef
---@return hb.PowerupDef
function Powerup(fields) end

---@class (exact) hb.BrickDef
---@field vertices? number[][]|hb.Point[]|nil # The 3 to 64 `{ x, y }` corners of a polygon, relative to the brick's `x, y`, in either winding order. It may be concave.
---@field shape? "rect"|"circle"|"capsule"|"polygon" # The brick's shape. The diameter of round parts is the smaller of `w` and `h`. The default is `"rect"`.
---@field w? number # The brick's width before rotation. Changing it stretches a polygon. The default is that of the map's cells.
---@field h? number # The brick's height before rotation. The default is that of the map's cells.
---@field angle? number # The rotation about `x, y`, in degrees clockwise. It is never wrapped. The default is `0`.
---@field pivot? number[]|{ x: number, y: number } # The point of rotation, as an offset from the shape's centre. It is placed at `x, y`.
---@field vx? number # The rightward velocity, in pixels per second. The default is `0`.
---@field vy? number # The downward velocity, in pixels per second. The default is `0`.
---@field spin? number # The angular velocity, in degrees per second. The default is `0`.
---@field bounciness? number # Times a ball's own, it scales the speed at which the ball rebounds. The default is `1`.
---@field dynamic? boolean # Whether the brick falls, turns and is pushed. It is removed beyond an open edge. The default is `false`.
---@field gravity? number # The downward acceleration while the brick is dynamic, in pixels per second squared. The default is `800`.
---@field mass? number|nil # The mass, which decides what yields in a collision. The default is the area over 100.
---@field friction? number # The grip on what it touches. The frictions of the two multiply. The default is `1`.
---@field restitution? number # How much the brick bounces off bricks, paddles and edges. The higher of two counts. The default is `0`.
---@field drag? number # The speed and the spin fall by the factor e^-drag in a second. The default is `0`.
---@field brake? number # What the speed loses in a second until it stops, as on a table that is seen from above. The default is `0`.
---@field hp? number # The hit points left. A ball deals 1 damage, and a breakable brick breaks at 0. The default is `1`.
---@field max_hp? number # The brick's full hit points. With fewer, it shows cracks. The default is `hp`.
---@field points? number # The points that the scoring rule awards for the brick. The default is `10`.
---@field color? hb.Color # The brick's colour. The default is `"white"`.
---@field image? hb.Image|false|nil # An image drawn in place of the shape. A sheet without `fps` shows the brick's damage, frame by frame.
---@field label? string|nil # A symbol or word drawn on the brick.
---@field drops? string|false|nil # The power-up that the brick drops: a name, `false` for none, or nil to leave it to chance.
---@field breakable? boolean # Whether the brick takes damage. The default is `true`.
---@field required? boolean # Whether `bricks.remaining()` counts the brick. The default is `breakable`.
---@field visible? boolean # Whether the brick is drawn. Balls hit it either way. The default is `true`.
---@field alpha? number # The brick's opacity, from 0 to 1. The default is `1`.
---@field solid? boolean # Whether balls bounce off. If false, a ball hits the brick once and passes through. The default is `true`.
---@field state? table # A table for your own data.
---@field interval? number # The time between calls of `on_interval`, in seconds.
---@field sequences? table<string, hb.Step[]> # Named lists of steps. A step is a number of seconds to wait, a function, a `WaitFor`, or the name of a sequence to jump to. The sequence `start` begins whenever `on_start` runs.
---@field on_start? fun(self: hb.Brick) # Called on the level and its rules when a level starts, after its bricks exist. Called on an object when it is added, and on a power-up when it is granted.
---@field on_stop? fun(self: hb.Brick) # Called when the level ends, the object is removed, or the power-up expires with its time, life or level.
---@field on_tick? fun(self: hb.Brick, dt: number) # Called every tick, before objects move. `dt` is 1/120 of a second.
---@field on_interval? fun(self: hb.Brick) # Called every `interval` seconds.
---@field on_draw? fun(self: hb.Brick) # Called once a tick, to draw with `draw`. It cannot change the world.
---@field on_event? fun(self: hb.Brick, name: string, data: any) # A script called `game.emit`. Bricks and sprites receive the event last.
---@field on_hit? fun(self: hb.Brick, ball: hb.Ball?) # This brick was hit. The damage is already applied. `ball` is nil if no ball caused the hit.
---@field on_break? fun(self: hb.Brick, ball: hb.Ball?) # This brick broke.
---@field on_impact? fun(self: hb.Brick, other: hb.Brick|hb.Paddle|hb.Ball|nil, speed: number) # This brick began to touch `other`, which is nil for an edge, and one of the two is a dynamic brick. `speed` is along the normal.
---@field adjust_damage? fun(self: hb.Brick, amount: number, brick: hb.Brick, ball: hb.Ball?): number? # A brick is about to be hit. The handler may return a different amount of damage, and cannot change the world. The handler of the brick's own kind runs first.

---A kind of brick, in `scripts/bricks/NAME.lua`. In its handlers `self` is the brick.
---@param fields hb.BrickDef
---@return hb.BrickDef
function Brick(fields) end

---@class (exact) hb.SpriteDef
---@field w? number # The sprite's width. The default is its image's, or 16.
---@field h? number # The sprite's height. The default is its image's, or 16.
---@field vx? number # The rightward velocity, in pixels per second. The default is `0`.
---@field vy? number # The downward velocity, in pixels per second. The default is `0`.
---@field gravity? number # The downward acceleration, in pixels per second squared. The default is `0`.
---@field drag? number # The speed and the spin fall by the factor e^-drag in a second. The default is `0`.
---@field spin? number # The degrees that `angle` gains in a second. The default is `0`.
---@field toward? hb.Object|number[]|{ x: number, y: number }|nil # What `pull` draws the sprite to. An object that has ended draws it no more.
---@field pull? number # What the speed toward `toward` gains in a second. Below 0, the sprite flees. The default is `0`.
---@field max_speed? number|nil # The speed that the sprite never exceeds, in pixels per second.
---@field lifetime? number|nil # The seconds until the sprite is removed. It counts down.
---@field edges? "pass"|"remove"|"bounce"|"wrap" # What the sprite does at the field's edge. It is removed or wraps once it is wholly outside and heading away, but is not removed if gravity will bring it back. The default is `"pass"`.
---@field color? hb.Color # The sprite's colour, or the tint of its image. The default is `"white"`.
---@field image? hb.Image|false|nil # An image drawn in place of the shape. Changing it restarts the animation.
---@field frame? integer|nil # The current frame, from 1. Setting it stops the animation, and nil resumes it. The default is `1`.
---@field shape? "rect"|"circle"|"capsule" # The shape drawn if there is no image. Collisions always use a box. The default is `"rect"`.
---@field label? string|nil # A symbol or word drawn on the sprite.
---@field angle? number # The rotation at which the sprite is drawn, in degrees clockwise. The default is `0`.
---@field scale? number # The scale at which the sprite is drawn. It does not affect collisions. The default is `1`.
---@field alpha? number # The sprite's opacity, from 0 to 1. The default is `1`.
---@field blend? "alpha"|"add"|"multiply" # How the colour meets what is under it. `"add"` brightens, as light does, and `"multiply"` darkens. The default is `"alpha"`.
---@field flip? boolean # Whether the sprite's image is mirrored. The default is `false`.
---@field visible? boolean # Whether the sprite is drawn. The default is `true`.
---@field layer? number # The sprite's drawing layer, as in `draw`. The default is `0`.
---@field state? table # A table for your own data.
---@field interval? number # The time between calls of `on_interval`, in seconds.
---@field sequences? table<string, hb.Step[]> # Named lists of steps. A step is a number of seconds to wait, a function, a `WaitFor`, or the name of a sequence to jump to. The sequence `start` begins whenever `on_start` runs.
---@field on_start? fun(self: hb.Sprite) # Called on the level and its rules when a level starts, after its bricks exist. Called on an object when it is added, and on a power-up when it is granted.
---@field on_stop? fun(self: hb.Sprite) # Called when the level ends, the object is removed, or the power-up expires with its time, life or level.
---@field on_tick? fun(self: hb.Sprite, dt: number) # Called every tick, before objects move. `dt` is 1/120 of a second.
---@field on_interval? fun(self: hb.Sprite) # Called every `interval` seconds.
---@field on_draw? fun(self: hb.Sprite) # Called once a tick, to draw with `draw`. It cannot change the world.
---@field on_event? fun(self: hb.Sprite, name: string, data: any) # A script called `game.emit`. Bricks and sprites receive the event last.
---@field on_touch? fun(self: hb.Sprite, other: hb.Object) # This sprite began to overlap the paddle, a ball, a brick or a sprite.

---A kind of free-moving object, in `scripts/sprites/NAME.lua`. In its handlers `self` is the sprite.
---@param fields hb.SpriteDef
---@return hb.SpriteDef
function Sprite(fields) end

---The game as a whole. `win`, `lose`, `next_level` and `go_to` take effect at the end of the tick, and the first call counts.
---@class hb.game
---@field score integer # The current score.
---@field lives integer # The lives left. The rules decide what happens at 0.
---@field players integer # The number of players. While it is 1, every device controls player 1.
---@field high_score integer # The pack's best score when this game began. Read-only.
---@field status "playing"|"won"|"lost" # Whether the game is in progress, won or lost. Read-only.
---@field difficulty "easy"|"normal"|"hard" # The difficulty that the player chose. The rules decide its effect. Read-only.
---@field saved table # Saved data that persists between runs: numbers, strings, booleans and tables of them, up to 1 MiB.
---@field speed number # The playback speed in the window; below 1 is slow motion. Each level begins at 1.
---@field seed integer # The seed of this game's random generator. Read-only.
---@field date string # The day in UTC on which this game began, such as `"2026-12-25"`. In a game started with a flag such as `--bot` or `--ticks` it is `"2000-01-01"`, unless `--date` sets it. Read-only.
---@field options table<string, string|number|boolean> # The value of each of the game's `options`, fixed when this game began. Read-only.
---@field title string # The game's name. Read-only.
---@field tick integer # Ticks since the game began, 120 a second. Read-only.
---@field time number # Seconds since the game began. Read-only.
---@field width number # The field's width. Read-only.
---@field height number # The field's height. Read-only.
---@field level hb.level # The current level. Read-only.
game = {}

---Adds points to the score, after `adjust_score`, the `score` modifier and rounding. Returns the points that were added.
---@param points number
---@param source? any
---@return integer
function game.add_score(points, source) end

---Fires `on_event`, once the calling handler has returned.
---@param name string
---@param data? any
function game.emit(name, data) end

---Pauses play from the next tick on, and shows the options as cards until the player picks one. Further choices are queued.
---@param fields hb.Offer
function game.choose(fields) end

---Goes to a level, by its number or its file's name. Going to the current level restarts it with new random numbers.
---@param level string|integer
function game.go_to(level) end

---Takes a life, stops the power-ups that end with a life, removes the power-up capsules and fires `on_life_lost`.
function game.lose_life() end

---Freezes play from the next tick on. Nothing moves and no clock runs but `game.tick`; only `on_draw` is called.
---@param seconds number
function game.hold(seconds) end

---Saves a checkpoint at the end of this tick. Continue then starts this level with the checkpoint's score, lives and stored rule and power-up states.
function game.checkpoint() end

---Casts a circle along a straight line, and returns the first solid brick, paddle or closed edge that it hits. Anything that it overlaps at the start is ignored.
---@param fields hb.Cast
---@return hb.CastHit?
function game.cast(fields) end

---Goes on to the next level. On the last one it wins.
function game.next_level() end

---Ends the game as won. `headline` replaces "You win".
---@param headline? string
function game.win(headline) end

---Ends the game as lost. `headline` replaces "Game over".
---@param headline? string
function game.lose(headline) end

---All balls.
---@class hb.balls
balls = {}

---Adds a ball. By default it starts on the paddle, heads up and takes its other fields from the `ball` setting.
---@param fields? hb.NewBall
---@return hb.Ball
function balls.add(fields) end

---Returns a new list of the balls, oldest first.
---@return hb.Ball[]
function balls.all() end

---Returns the number of balls.
---@return integer
function balls.count() end

---Predicts the position after each tick of a ball with these fields, for `seconds` or until the ball is lost. The rest of the world stays still: no handler runs, nothing breaks and no random numbers are drawn. A ball that `collides` meets the others that do.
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

---Returns a list of all bricks.
---@return hb.Brick[]
function bricks.all() end

---Returns the number of bricks.
---@return integer
function bricks.count() end

---Returns the number of `required` bricks left.
---@return integer
function bricks.remaining() end

---Returns the newest brick that covers a point.
---@param x number
---@param y number
---@return hb.Brick?
function bricks.at(x, y) end

---Returns the bricks whose bounding boxes have their centres within a circle.
---@param x number
---@param y number
---@param radius number
---@return hb.Brick[]
function bricks.near(x, y, radius) end

---Returns the position and size of a map cell, which may lie beyond the map's edges.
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

---Returns a new list of all sprites, or of those of one kind, oldest first.
---@param kind? string
---@return hb.Sprite[]
function sprites.all(kind) end

---Returns the number of sprites, in all or of one kind.
---@param kind? string
---@return integer
function sprites.count(kind) end

---All joints.
---@class hb.joints
joints = {}

---Joins bricks as they lie now. Two that a hinge or a weld joins pass through each other.
---@param fields hb.NewJoint
---@return hb.Joint
function joints.add(fields) end

---Returns a new list of the joints, oldest first.
---@return hb.Joint[]
function joints.all() end

---All paddles, up to 64.
---@class hb.paddles
paddles = {}

---Adds a paddle that lasts until the level ends. Omitted fields come from the `paddle` setting, and player 1 controls it by default.
---@param fields? hb.NewPaddle
---@return hb.Paddle
function paddles.add(fields) end

---Returns a new list of the paddles, oldest first.
---@return hb.Paddle[]
function paddles.all() end

---Returns the number of paddles.
---@return integer
function paddles.count() end

---Power-ups, by the names of their files. A power-up whose file returns `false` is ignored. Without a `paddle` argument, `stop`, `time_left` and `extend` apply to every instance.
---@class hb.powerups
powerups = {}

---Starts a power-up and fires `on_powerup`. If `paddle` is given, the power-up belongs to that paddle, and `paddle_width`, `paddle_speed` and `sticky` apply to no other.
---@param name string
---@param paddle? hb.Paddle
function powerups.grant(name, paddle) end

---Returns the paddle that a power-up belongs to, given the `self` of its handlers.
---@param self table
---@return hb.Paddle?
function powerups.paddle(self) end

---Adds a sprite that carries a power-up. The sprite's kind is the game's `drop_kind`.
---@param name string
---@param x number
---@param y number
---@return hb.Sprite?
function powerups.drop(name, x, y) end

---Stops a power-up, if it is active.
---@param name string
---@param paddle? hb.Paddle
function powerups.stop(name, paddle) end

---Returns a power-up's seconds left, or 0 if it is not active.
---@param name string
---@param paddle? hb.Paddle
---@return number
function powerups.time_left(name, paddle) end

---Adds `seconds` to an active power-up's time.
---@param name string
---@param seconds number
---@param paddle? hb.Paddle
function powerups.extend(name, seconds, paddle) end

---Returns the active power-ups, oldest first.
---@return hb.PowerupInfo[]
function powerups.all() end

---Returns a power-up's definition.
---@param name string
---@return hb.PowerupInfo
function powerups.kind(name) end

---Returns all power-up definitions, sorted by name.
---@return hb.PowerupInfo[]
function powerups.kinds() end

---Controls the `sequences` of an owner: a level, a rule, a power-up or an object, passed as its `self`. Each owner runs one sequence at a time.
---@class hb.sequence
sequence = {}

---Starts the named sequence, replacing the owner's running one.
---@param self hb.Object|table
---@param name string
function sequence.start(self, name) end

---Stops the owner's running sequence.
---@param self hb.Object|table
function sequence.stop(self) end

---Returns the name of the owner's running sequence.
---@param self hb.Object|table
---@return string?
function sequence.name(self) end

---The camera selects the visible part of a field that is larger than its `view`. It stays inside the field, and begins each level on the paddle.
---@class hb.camera
---@field x number # The x of the view's centre in the field.
---@field y number # The y of the view's centre in the field.
---@field zoom number # The zoom factor; 2 shows things twice as large. At the lowest zoom the whole field is visible.
---@field w number # The view's width at any zoom. `fixed` drawings use view coordinates. Read-only.
---@field h number # The view's height. Read-only.
camera = {}

---The keyboard, the mouse and the gamepad. A click is the key `mouse_left`, `mouse_right` or `mouse_middle`.
---@class hb.input
---@field mouse_x number # The x of player 1's pointer in the field. Read-only.
---@field mouse_y number # The y of player 1's pointer in the field. Read-only.
input = {}

---Returns whether an action (`left`, `right`, `up`, `down`, `fire`) or a key is held by `player`, or by any player if that is omitted.
---@param key string
---@param player? integer
---@return boolean
function input.down(key, player) end

---Returns a player's input on an axis, from -1 to 1. Right and down are positive. A stick gives any value in the range, and keys give only -1, 0 or 1.
---@param axis "x"|"y"
---@param player? integer # The default is `1`.
---@return number
function input.axis(axis, player) end

---Returns whether a key is held, regardless of its binding.
---@param name string
---@return boolean
function input.key(name) end

---What a player presses for an action, for a text such as "Space or click to launch". By default it follows `input.device`, and names the keyboard and the mouse together.
---@param action "left"|"right"|"up"|"down"|"fire"
---@param device? "keyboard"|"mouse"|"gamepad"|"touch"
---@param player? integer # The default is `1`.
---@return string
function input.hint(action, device, player) end

---The device that a player has last used.
---@param player? integer # The default is `1`.
---@return "keyboard"|"mouse"|"gamepad"|"touch"
function input.device(player) end

---Drawing functions, which work only in `on_draw` and `on_screen`.
---@class hb.draw
draw = {}

---Draws a rectangle.
---@param fields hb.DrawRect
function draw.rect(fields) end

---Draws a circle.
---@param fields hb.DrawCircle
function draw.circle(fields) end

---Draws a straight line.
---@param fields hb.DrawLine
function draw.line(fields) end

---Draws a polygon.
---@param fields hb.DrawPolygon
function draw.polygon(fields) end

---Draws text.
---@param fields hb.DrawText
function draw.text(fields) end

---Draws an image.
---@param fields hb.DrawImage
function draw.image(fields) end

---Visual effects, which animate by themselves and never affect the simulation.
---@class hb.fx
fx = {}

---Emits a burst of particles.
---@param fields hb.Burst
function fx.burst(fields) end

---Shows an expanding ring.
---@param fields hb.Ring
function fx.ring(fields) end

---Shows rising, fading text.
---@param fields hb.PopUp
function fx.text(fields) end

---Shakes the field by `amount` pixels.
---@param amount? number # The default is `4`.
function fx.shake(amount) end

---Changes these fields of the `filter` over `seconds`, until the level ends. In `on_screen` the change is immediate, and ends with the screen.
---@param fields hb.Filter
---@param seconds? number # The default is `0`.
function fx.filter(fields, seconds) end

---Sound effects and music. Files are WAV, Ogg Vorbis, MP3 or FLAC in `assets/`, named with or without their extension.
---@class hb.sound
sound = {}

---Plays a file.
---@param name string
---@param options? hb.PlayOptions
function sound.play(name, options) end

---Changes the sound with this `id` as it plays, if there is one.
---@param id string
---@param changes hb.SoundChanges
function sound.set(id, changes) end

---Fades the sound with this `id` out over `fade` seconds, if there is one.
---@param id string
---@param fade? number # The default is `0`.
function sound.stop(id, fade) end

---Plays a synthesized note.
---@param fields hb.Tone
function sound.tone(fields) end

---Loops a file or a synthesized song. If that tune is already playing, it does not restart.
---@param tune string|hb.Song
---@param volume? number # The default is `1`.
function sound.music(tune, volume) end

---Fades the music out over `fade` seconds.
---@param fade? number # The default is `0`.
function sound.stop_music(fade) end

---Controls and commands for `on_screen`, and for it alone. The engine moves the focus among the controls. A command takes effect when the handler has returned, and the first one counts.
---@class hb.screen
---@field can_continue boolean # Whether there is a stored run that `screen.continue` would go on with. Read-only.
---@field can_quit boolean # Whether `screen.quit` ends the program, which it does not in a page. Read-only.
---@field choice hb.OpenChoice? # The choice that `game.choose` has opened, if any. Read-only.
---@field settings hb.settings # The player's settings. Read-only.
screen = {}

---Places a button. Returns whether it was pressed, and whether it has the focus.
---@param fields hb.Button
---@return boolean, boolean
function screen.button(fields) end

---Places a slider. Returns its value from 0 to 1, and whether it has the focus. A key moves it by 0.1.
---@param fields hb.Slider
---@return number, boolean
function screen.slider(fields) end

---Begins a new game.
---@param fields? hb.NewGame
function screen.play(fields) end

---Goes on with the stored run, if there is one.
function screen.continue() end

---Goes back to the game in progress.
function screen.resume() end

---Restarts the level in progress. After a game's end, it plays again.
function screen.restart() end

---Ends the program. In a page, it goes to the title.
function screen.quit() end

---Goes to one of the game's `screens`, or to `"title"`, `"pause"`, `"settings"`, `"keys"`, `"credits"`, `"scores"`, `"levels"` or `"online"`. Going to the title leaves the game.
---@param name string
function screen.open(name) end

---Goes to the screen before, as Esc and a gamepad's east button do.
function screen.back() end

---Picks an option of the open choice, counted from 1.
---@param index integer
function screen.pick(index) end

---Returns the value that the player has chosen for one of the game's `options`. With `value`, it first stores that for the next games.
---@param name string
---@param value? string|number|boolean
---@return string|number|boolean
function screen.option(name, value) end

---Returns the high scores, best first.
---@return hb.Score[]
function screen.scores() end

---Returns the levels, in order.
---@return hb.LevelInfo[]
function screen.levels() end

---Returns the languages to choose from.
---@return hb.Language[]
function screen.languages() end

---The current level.
---@class hb.level
---@field name string # The level's title. Read-only.
---@field author string|nil # The level's author. Read-only.
---@field index integer # The level's position in the pack, counted from 1. Read-only.
---@field count integer # The number of levels in the pack. Read-only.
---@field time number # Seconds since the level began. Read-only.
---@field data table|nil # The `data` table of the level's file. Read-only.
---@field emptied boolean # Whether the level has no required bricks left because of an edit, rather than play. Read-only.

---The player's settings, which `on_screen` may read and write. A change is stored at once.
---@class hb.settings
---@field volume number # The volume of everything, in tenths from 0 to 1.
---@field music number # The volume of the music, in tenths from 0 to 1.
---@field fullscreen boolean # Whether the game fills the display.
---@field reduced_motion boolean # Whether shake and trails are off, and particles and filters are calmer.
---@field patterns boolean # Whether bricks have patterns for colour-blind players.
---@field difficulty "easy"|"normal"|"hard" # The difficulty of the next game.
---@field language string # The code of the language in use, such as `"ko"`.

---A paddle. The global `paddle` is the one that the settings create; with `paddle = false` it is not `alive`.
---@class hb.Paddle
---@field side "left"|"right"|"top"|"bottom" # The edge that the paddle guards. Its size and position rotate with the side.
---@field w number # The paddle's width.
---@field h number # The paddle's height.
---@field length number # The paddle's size along its edge, which is either `w` or `h`.
---@field x number # The x of the paddle's centre. Along its edge, the paddle stays between the walls.
---@field y number # The y of the paddle's centre.
---@field speed number # The paddle's speed, in pixels per second. A negative speed reverses the controls.
---@field color hb.Color # The paddle's colour.
---@field image hb.Image|false|nil # An image drawn in place of the paddle's shape.
---@field solid boolean # Whether the paddle collides. If false, balls and sprites pass through it.
---@field player "bot"|integer|false # Who steers the paddle: a player's number, `"bot"`, or `false` for scripts only.
---@field skill "novice"|"average"|"expert"|"perfect" # How well the bot plays this paddle, if `player` is `"bot"`.
---@field state table # A table for your own data.
---@field type "paddle" # The object's type. Read-only.
---@field alive boolean # False once the object has been removed. After that tick, its other fields and methods cannot be used. Read-only.
paddle = {}

---Removes the paddle and stops its own power-ups.
function paddle:remove() end

---A ball. It keeps the velocity that it is given. Balls pass through each other, unless both have `collides`.
---@class hb.Ball
---@field x number # The x of the ball's centre.
---@field y number # The y of the ball's centre.
---@field vx number # The rightward velocity, in pixels per second.
---@field vy number # The downward velocity, in pixels per second.
---@field speed number # The ball's speed, in pixels per second. At speed 0 it keeps its heading.
---@field angle number # The ball's heading, in degrees: 0 is right and -90 is up.
---@field radius number # The ball's radius.
---@field color hb.Color # The ball's colour.
---@field image hb.Image|false|nil # An image drawn in place of the ball's shape.
---@field trail boolean # Whether the ball glows and leaves a trail.
---@field gravity number # The downward acceleration, in pixels per second squared.
---@field bounciness number # The ball's restitution. Times the brick's, it scales the rebound speed.
---@field free boolean|nil # Whether the ball is a free body, which ignores `bounce` and gains speed from moving surfaces.
---@field collides boolean # Whether the ball bounces off other balls that have this.
---@field mass number|nil # The mass, which decides what yields in a collision.
---@field friction number # The grip on what it touches. The frictions of the two multiply.
---@field drag number # The speed and the spin fall by the factor e^-drag in a second.
---@field brake number # What the speed loses in a second until it stops, as on a table that is seen from above.
---@field spin number # The angular velocity, in degrees per second clockwise. The ball turns as a solid disc.
---@field rotation number # How far the ball and its `image` have turned, in degrees clockwise. It is never wrapped.
---@field paddle hb.Paddle|nil # The paddle that holds the ball or last touched it.
---@field held boolean # Whether the ball is held on its paddle, until a script launches it.
---@field state table # A table for your own data.
---@field resting boolean # Whether it has come to rest. A write, a push or the loss of its support wakes it. Read-only.
---@field type "ball" # The object's type. Read-only.
---@field alive boolean # False once the object has been removed. After that tick, its other fields and methods cannot be used. Read-only.
local ball = {}

---Releases a held ball and fires `on_launch`. The ball leaves at `angle`, or on its own heading if that is omitted.
---@param angle? number
function ball:launch(angle) end

---Gives the ball an impulse: its velocity gains `x, y` over its `mass`.
---@param x number
---@param y number
function ball:push(x, y) end

---Removes the object. No handler runs but its `on_stop`.
function ball:remove() end

---A brick.
---@class hb.Brick
---@field x number # The x of the brick's centre. A moved brick pushes balls out of its way.
---@field y number # The y of the brick's centre.
---@field row integer|nil # The brick's row in the map, from 1.
---@field col integer|nil # The brick's column in the map, from 1.
---@field kind string|nil # The brick's kind: a file's name in `scripts/bricks/`. Read-only.
---@field vertices number[][]|hb.Point[]|nil # The 3 to 64 `{ x, y }` corners of a polygon, relative to the brick's `x, y`, in either winding order. It may be concave.
---@field shape "rect"|"circle"|"capsule"|"polygon" # The brick's shape. The diameter of round parts is the smaller of `w` and `h`.
---@field w number # The brick's width before rotation. Changing it stretches a polygon.
---@field h number # The brick's height before rotation.
---@field angle number # The rotation about `x, y`, in degrees clockwise. It is never wrapped.
---@field pivot number[]|{ x: number, y: number } # The point of rotation, as an offset from the shape's centre. It is placed at `x, y`.
---@field vx number # The rightward velocity, in pixels per second.
---@field vy number # The downward velocity, in pixels per second.
---@field spin number # The angular velocity, in degrees per second.
---@field bounciness number # Times a ball's own, it scales the speed at which the ball rebounds.
---@field dynamic boolean # Whether the brick falls, turns and is pushed. It is removed beyond an open edge.
---@field gravity number # The downward acceleration while the brick is dynamic, in pixels per second squared.
---@field mass number|nil # The mass, which decides what yields in a collision.
---@field friction number # The grip on what it touches. The frictions of the two multiply.
---@field restitution number # How much the brick bounces off bricks, paddles and edges. The higher of two counts.
---@field drag number # The speed and the spin fall by the factor e^-drag in a second.
---@field brake number # What the speed loses in a second until it stops, as on a table that is seen from above.
---@field hp number # The hit points left. A ball deals 1 damage, and a breakable brick breaks at 0.
---@field max_hp number # The brick's full hit points. With fewer, it shows cracks.
---@field points number # The points that the scoring rule awards for the brick.
---@field color hb.Color # The brick's colour.
---@field image hb.Image|false|nil # An image drawn in place of the shape. A sheet without `fps` shows the brick's damage, frame by frame.
---@field label string|nil # A symbol or word drawn on the brick.
---@field drops string|false|nil # The power-up that the brick drops: a name, `false` for none, or nil to leave it to chance.
---@field breakable boolean # Whether the brick takes damage.
---@field required boolean # Whether `bricks.remaining()` counts the brick.
---@field visible boolean # Whether the brick is drawn. Balls hit it either way.
---@field alpha number # The brick's opacity, from 0 to 1.
---@field solid boolean # Whether balls bounce off. If false, a ball hits the brick once and passes through.
---@field state table # A table for your own data.
---@field resting boolean # Whether it has come to rest. A write, a push or the loss of its support wakes it. Read-only.
---@field type "brick" # The object's type. Read-only.
---@field alive boolean # False once the object has been removed. After that tick, its other fields and methods cannot be used. Read-only.
local brick = {}

---Damages the brick by `amount`, after `adjust_damage`. An unbreakable brick receives the hit but takes no damage. The events fire when the calling handler returns.
---@param amount? number # The default is `1`.
function brick:damage(amount) end

---Breaks the brick, unless it is unbreakable.
function brick:destroy() end

---Gives a dynamic brick an impulse: its velocity gains `x, y` over its `mass`. At a point of the field that is off its centre, it also turns it. Any other brick stays as it is.
---@param x number
---@param y number
---@param at_x? number
---@param at_y? number
function brick:push(x, y, at_x, at_y) end

---Removes the object. No handler runs but its `on_stop`.
function brick:remove() end

---Returns the adjacent bricks, diagonals included.
---@return hb.Brick[]
function brick:neighbors() end

---A free-moving box. Nothing stops it, and it lasts until it is removed or the level ends.
---@class hb.Sprite
---@field x number # The x of the sprite's centre.
---@field y number # The y of the sprite's centre.
---@field kind string|nil # The sprite's kind: a file's name in `scripts/sprites/`. Read-only.
---@field powerup string|nil # The power-up that the sprite carries, making it a capsule.
---@field w number # The sprite's width.
---@field h number # The sprite's height.
---@field vx number # The rightward velocity, in pixels per second.
---@field vy number # The downward velocity, in pixels per second.
---@field gravity number # The downward acceleration, in pixels per second squared.
---@field drag number # The speed and the spin fall by the factor e^-drag in a second.
---@field spin number # The degrees that `angle` gains in a second.
---@field toward hb.Object|number[]|{ x: number, y: number }|nil # What `pull` draws the sprite to. An object that has ended draws it no more.
---@field pull number # What the speed toward `toward` gains in a second. Below 0, the sprite flees.
---@field max_speed number|nil # The speed that the sprite never exceeds, in pixels per second.
---@field lifetime number|nil # The seconds until the sprite is removed. It counts down.
---@field edges "pass"|"remove"|"bounce"|"wrap" # What the sprite does at the field's edge. It is removed or wraps once it is wholly outside and heading away, but is not removed if gravity will bring it back.
---@field color hb.Color # The sprite's colour, or the tint of its image.
---@field image hb.Image|false|nil # An image drawn in place of the shape. Changing it restarts the animation.
---@field frame integer|nil # The current frame, from 1. Setting it stops the animation, and nil resumes it.
---@field shape "rect"|"circle"|"capsule" # The shape drawn if there is no image. Collisions always use a box.
---@field label string|nil # A symbol or word drawn on the sprite.
---@field angle number # The rotation at which the sprite is drawn, in degrees clockwise.
---@field scale number # The scale at which the sprite is drawn. It does not affect collisions.
---@field alpha number # The sprite's opacity, from 0 to 1.
---@field blend "alpha"|"add"|"multiply" # How the colour meets what is under it. `"add"` brightens, as light does, and `"multiply"` darkens.
---@field flip boolean # Whether the sprite's image is mirrored.
---@field visible boolean # Whether the sprite is drawn.
---@field layer number # The sprite's drawing layer, as in `draw`.
---@field state table # A table for your own data.
---@field type "sprite" # The object's type. Read-only.
---@field alive boolean # False once the object has been removed. After that tick, its other fields and methods cannot be used. Read-only.
local sprite = {}

---Returns the objects that the sprite overlaps. `kind` limits them to one kind of sprite or brick, or to one `type`.
---@param kind? string
---@return hb.Object[]
function sprite:touching(kind) end

---Removes the object. No handler runs but its `on_stop`.
function sprite:remove() end

---The handle that `after` and `tween` return.
---@class hb.Timer
---@field alive boolean # Whether the timer or tween is still running. Read-only.
local timer = {}

---Cancels the timer or tween, if it is still running.
function timer:cancel() end

---A joint, which holds a dynamic brick to another brick or to the field. It ends with either brick.
---@class hb.Joint
---@field type "joint" # A hinge or a weld holds `a` at `x, y`. A rod, a rope or a spring holds the centre of `a` to that of `b`, or to `x, y`. Read-only.
---@field a hb.Brick # The brick that is held. Read-only.
---@field b hb.Brick|nil # The brick that it is held to. Without one, it is held to the field. Read-only.
---@field x number # The x of a hinge or a weld, or of the far end of a rod, a rope or a spring. Read-only.
---@field y number # The y of that point. Read-only.
---@field motor number|nil # The speed at which a hinge turns `a`, in degrees per second clockwise. At 0 it holds it still.
---@field limits number[]|{ low: number, high: number }|nil # How far a hinge may turn from its first angle, in degrees.
---@field length number # The length of a rod, the greatest of a rope, or that of a spring at rest.
---@field frequency number # How often a spring swings in a second.
---@field damping number # A spring's damping ratio. At 0 it swings on, and at 1 it does not swing.
---@field breaks_at number|nil # The `force` above which the joint breaks.
---@field color hb.Color|nil # The colour in which the joint is drawn. Without one, it is not drawn.
---@field force number # The force that the joint bears. A brick that hangs still gives its `mass` times its `gravity`. Read-only.
---@field alive boolean # False once the joint has broken, or it or one of its bricks has been removed. Read-only.
local joint = {}

---Removes the joint. No handler runs.
function joint:remove() end

---Calls a function once after `seconds`, in the next tick at the earliest. The timer is cancelled when the level ends, or when its `owner` (an object, or a power-up's `self`) does.
---@param seconds number
---@param action function
---@param owner? hb.Object|table
---@return hb.Timer
function after(seconds, action, owner) end

---Animates numbers and colours of an object, the camera or a table to the values in `fields`. The tween ends exactly on those values, or early if its object or the level ends. A later tween of the same field takes that field over.
---@param target hb.Object|table
---@param seconds number
---@param fields table
---@param ease? "linear"|"in_quad"|"out_quad"|"in_out_quad"|"in_cubic"|"out_cubic"|"in_out_cubic"|"in_sine"|"out_sine"|"in_out_sine"|"in_back"|"out_back"|"in_out_back"|"in_bounce"|"out_bounce"|"in_out_bounce"|"in_elastic"|"out_elastic"|"in_out_elastic" # The default is `"linear"`.
---@return hb.Timer
function tween(target, seconds, fields, ease) end

---`rules.NAME` is the state of the rule in `NAME.lua`, or nil if it is not running.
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

---Opens a screen, or stays on the open one, and returns its texts as lines of one string.
---@param name? string
---@return string
function g:screen(name) end

---Presses a button of the open screen, and carries out what it asks for.
---@param button string|integer # Its text, or its number among the controls.
function g:press(button) end

---Moves a slider of the open screen.
---@param slider string|integer # Its text, or its number among the controls.
---@param value number
function g:slide(slider, value) end

---The name of the open screen, nil in play, or "quit" after `screen.quit`.
---@return string?
function g:showing() end

---The sounds that loop, by their ids.
---@return table<string, { volume: number, pitch: number, pan: number }>
function g:loops() end

---The cards that `game.choose` shows.
---@return { title: string, options: { label: string, text: string?, note: string?, disabled: boolean? }[] }?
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
