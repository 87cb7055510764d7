//! Declares the handlers that a definition can have.

use crate::schema::{Field, Ty, field};

pub struct HandlerInfo {
    pub name: &'static str,
    /// The handler's parameters after `self`, in LuaLS notation.
    pub params: &'static str,
    /// The handler's return type, or an empty string if it returns nothing.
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
        Start "on_start" "" "Called on the level and its rules when a level starts, after its bricks exist. Called on an object when it is added, and on a power-up when it is granted.",
        Stop "on_stop" "" "Called when the level ends, the object is removed, or the power-up expires with its time, life or level.",
        Tick "on_tick" "dt: number" "Called every tick, before objects move. `dt` is 1/120 of a second.",
        Interval "on_interval" "" "Called every `interval` seconds.",
        Draw "on_draw" "" "Called once a tick, to draw with `draw`. It cannot change the world.",
        Event "on_event" "name: string, data: any" "A script called `game.emit`. Bricks and sprites receive the event last.",
    }
    EVENTS {
        Key "on_key" "key: string, action: string?, player: integer" "A key went down. `action` is the action that the key is bound to, if any.",
        Release "on_release" "key: string, action: string?, player: integer" "A key went up.",
        LifeLost "on_life_lost" "" "`game.lose_life()` was called.",
        Launch "on_launch" "ball: hb.Ball" "A held ball was launched.",
        WallHit "on_wall_hit" "ball: hb.Ball, side: \"left\"|\"right\"|\"top\"|\"bottom\"" "A ball bounced off an edge of the field.",
        PaddleHit "on_paddle_hit" "ball: hb.Ball" "A ball bounced off a paddle, or stuck to it. `ball.paddle` is that paddle.",
        BallHit "on_ball_hit" "ball: hb.Ball, other: hb.Ball" "Two balls that both have `collides` hit each other. The handler is called once for the pair.",
        BrickHit "on_brick_hit" "brick: hb.Brick, ball: hb.Ball?" "A brick was hit, breakable or not. The damage is already applied. `ball` is nil if no ball caused the hit.",
        BrickBreak "on_brick_break" "brick: hb.Brick, ball: hb.Ball?" "A brick broke. `ball` is nil if no ball broke it.",
        BrickImpact "on_brick_impact" "brick: hb.Brick, other: hb.Brick|hb.Paddle|hb.Ball|nil, speed: number" "A dynamic brick began to touch `other`, which is nil for an edge. `speed` is along the normal. The handler is called once for the pair.",
        JointBreak "on_joint_break" "joint: hb.Joint" "A joint broke, since its `force` passed its `breaks_at`.",
        BallLost "on_ball_lost" "ball: hb.Ball, side: \"left\"|\"right\"|\"top\"|\"bottom\"" "A ball left the field through an open edge, and no longer counts as in play.",
        Powerup "on_powerup" "name: string" "A power-up was granted.",
    }
    ADJUST_SCORE {
        AdjustScore "adjust_score" "points: number, source: any" -> "number?" "`game.add_score` is about to add points. The handler may return a different number, and cannot change the world.",
    }
    ADJUST_DAMAGE {
        AdjustDamage "adjust_damage" "amount: number, brick: hb.Brick, ball: hb.Ball?" -> "number?" "A brick is about to be hit. The handler may return a different amount of damage, and cannot change the world. The handler of the brick's own kind runs first.",
    }
    SCREENS {
        Screen "on_screen" "name: string, time: number" "Called in each frame to draw the screen `\"title\"`, `\"won\"` or `\"lost\"`, or one of the game's `screens`. If it draws nothing, the engine's screen is shown. `time` is the seconds since the screen appeared.",
        Advise "advise_bot" "player: integer" -> "hb.Advice?" "Called 30 times a second while the bot plays. It may return an `Advice`, which lists the actions that the bot should hold for a player. Any other change that it makes is undone.",
    }
    BRICK_EVENTS {
        Hit "on_hit" "ball: hb.Ball?" "This brick was hit. The damage is already applied. `ball` is nil if no ball caused the hit.",
        Break "on_break" "ball: hb.Ball?" "This brick broke.",
        Impact "on_impact" "other: hb.Brick|hb.Paddle|hb.Ball|nil, speed: number" "This brick began to touch `other`, which is nil for an edge, and one of the two is a dynamic brick. `speed` is along the normal.",
    }
    SPRITE_EVENTS {
        Touch "on_touch" "other: hb.Object" "This sprite began to overlap the paddle, a ball, a brick or a sprite.",
    }
    BUILD {
        Build "build" "" "Called to add bricks in code, after the map's bricks. `math.random` gives the same numbers each time that an edit runs the handler again.",
    }
}
