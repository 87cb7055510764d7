//! Follows the changes that `fx.filter` makes over time.

use super::filter::{Filter, FilterChange};
use super::state::Sim;
use crate::schema::Fields;
use crate::world::TICKS_PER_SECOND;

impl Sim {
    pub fn filter(&self) -> Filter {
        let setting = &self.level().settings.filter;
        let Some(change) = &self.filter_change else { return Filter::of(setting) };
        let (mut fields, passed) = (setting.clone(), (self.tick - change.began) as f64);
        fields.overlay(&change.fields);
        match Filter::of(&fields) {
            goal if passed >= change.ticks => goal,
            goal => change.from.combined(goal, |from, to| from + (to - from) * passed / change.ticks),
        }
    }

    pub fn filter_change(&self) -> Option<FilterChange> {
        self.filter_change.clone()
    }

    pub fn restore_filter(&mut self, change: Option<FilterChange>) {
        self.state.filter_change = change;
    }

    pub fn change_filter(&mut self, changed: &Fields, seconds: f64) {
        let from = self.filter();
        let mut fields = self.state.filter_change.take().map(|before| before.fields).unwrap_or_default();
        fields.overlay(changed);
        let ticks = seconds * TICKS_PER_SECOND as f64;
        self.state.filter_change = Some(FilterChange { fields, from, began: self.tick, ticks });
    }
}
