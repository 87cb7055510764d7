//! The handlers that a definition can have.

use crate::schema::{Field, Ty, field};

pub struct HandlerInfo {
    pub name: &'static str,
    /// After `self`, in LuaLS's notation.
    pub params: &'static str,
    /// Empty for nothing.
    pub returns: &'static str,
}

macro_rules! handlers {
    ($($group:ident { $($hook:ident $name:literal $params:literal $(-> $returns:literal)? $doc:literal,)* })*) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
        pub enum Hook { $($($hook,)*)* }
        pub const HANDLERS: &[HandlerInfo] = &[$($(HandlerInfo { name: $name, params: $params, returns: concat!($($returns)?) },)*)*];
        $(pub static $group: &[Field] = &[$(field($name, Ty::Function, $doc),)*];)*
    };
}

handlers! {
    LIFE {
        Start "on_start" "" "A level and the rules start with each level, after its bricks exist. An object starts when it is added, a power-up when it is granted.",
        Stop "on_stop" "" "The level is over, the object has ended, or the power-up's time, life or level is up.",
        Tick "on_tick" "dt: number" "Every tick, before things move. `dt` is 1/120.",
        Interval "on_interval" "" "Every `interval` seconds.",
        Draw "on_draw" "" "Once a tick, to call `draw`. It cannot change the world.",
        Event "on_event" "name: string, data: any" "A script called `game.emit`. Objects hear it last.",
    }
    EVENTS {
        Key "on_key" "key: string, action: string?, player: integer" "A key went down. `action` is what it is bound to, if anything.",
        LifeLost "on_life_lost" "" "`game.lose_life()` was called.",
        Launch "on_launch" "ball: hb.Ball" "A held ball was launched.",
        WallHit "on_wall_hit" "ball: hb.Ball, side: \"left\"|\"right\"|\"top\"|\"bottom\"" "A ball bounced off an edge of the field.",
        PaddleHit "on_paddle_hit" "ball: hb.Ball" "A ball bounced off a paddle, or stuck to it. `ball.paddle` tells which.",
        BallHit "on_ball_hit" "ball: hb.Ball, other: hb.Ball" "Two balls that have `collides` met. It fires once for the pair.",
        BrickHit "on_brick_hit" "brick: hb.Brick, ball: hb.Ball?" "A brick was hit, breakable or not. The damage is done. `ball` is nil if no ball did it.",
        BrickBreak "on_brick_break" "brick: hb.Brick, ball: hb.Ball?" "A brick broke. `ball` is nil if no ball did it.",
        BallLost "on_ball_lost" "ball: hb.Ball, side: \"left\"|\"right\"|\"top\"|\"bottom\"" "A ball left by an open edge, and is no longer counted.",
        Powerup "on_powerup" "name: string" "A power-up was granted.",
    }
    ADJUST_SCORE {
        AdjustScore "adjust_score" "points: number, source: any" -> "number?" "`game.add_score` is about to add points. It may return another number, and cannot change the world.",
    }
    ADJUST_DAMAGE {
        AdjustDamage "adjust_damage" "amount: number, brick: hb.Brick, ball: hb.Ball?" -> "number?" "A brick is about to be hit. It may return another amount, and cannot change the world. A kind is asked first, for its own bricks.",
    }
    SCREENS {
        Screen "on_screen" "name: \"title\"|\"won\"|\"lost\", time: number" "Draws a screen in place of the host's, which shows if nothing is drawn. `time` is the seconds since it appeared. Fire starts or restarts.",
        Advise "advise_bot" "player: integer" -> "hb.Advice?" "Asked 30 times a second. It may return an `Advice`: what the bot should hold for a player. Whatever else it does is undone.",
    }
    BRICK_EVENTS {
        Hit "on_hit" "ball: hb.Ball?" "This brick was hit. The damage is done. `ball` is nil if no ball did it.",
        Break "on_break" "ball: hb.Ball?" "This brick broke.",
    }
    SPRITE_EVENTS {
        Touch "on_touch" "other: hb.Object" "This sprite began to overlap the paddle, a ball, a brick or a sprite.",
    }
    BUILD {
        Build "build" "" "Adds bricks in code, after those of the map. `math.random` gives the same numbers each time that an edit runs it again.",
    }
}
