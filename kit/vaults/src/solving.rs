//! The rules inside a vault. No turn of the world passes here, so thinking is free, and says nothing of a theme.

use combinatory_core::{Illegal, Op};
use tile_world::Direction;
use tile_world::taste::Reception;

use crate::attempt::Visit;
use crate::vault::Standing;
use crate::{Action, Attempt, Event, Expedition, Gain, action};

/// The tiles of sight that a lamp adds.
const LAMP_TILES: u8 = 2;

impl Expedition {
    pub(crate) fn solve(&mut self, action: Action) {
        match action {
            Action::Go(way) => self.step(way),
            Action::Wait => {}
            Action::Choose(op) => self.choose(op),
            Action::Cycle => self.visit().op = self.inside().next_op(),
            Action::Undo => self.visit().undo(),
            Action::Hint => self.hint(),
            Action::Leave => return self.leave(),
        }
        let attempt = self.inside();
        let (at, is_won) = (attempt.vault().position_of(attempt.game().cell()), attempt.game().is_won());
        if at != self.world.position() {
            self.world.teleport(at);
        }
        if is_won {
            self.open();
        }
    }

    fn inside(&self) -> Attempt<'_> {
        self.attempt().expect("the digger is in a vault")
    }

    fn visit(&mut self) -> &mut Visit {
        self.state.visit.as_mut().expect("the digger is in a vault")
    }

    fn step(&mut self, way: Direction) {
        let (attempt, way) = (self.inside(), action::on_board(way));
        if attempt.is_back(way) {
            return self.visit().undo();
        }
        match attempt.judge(way) {
            Ok(next) => self.visit().route.push(next),
            Err(reason) => self.events.push(Event::Refused(reason)),
        }
    }

    fn choose(&mut self, op: Op) {
        match self.inside().game().bag().count(op) {
            0 => self.events.push(Event::Refused(Illegal::NotInBag(op))),
            _ => self.visit().op = Some(op),
        }
    }

    fn hint(&mut self) {
        let price = self.hint_price();
        if self.inside().hint().is_some() {
            self.visit().tell_more();
        } else if self.ore() < price {
            self.events.push(Event::TooDear(price));
        } else if let Some(bought) = self.inside().advise() {
            self.spend_ore(price);
            let (undone, index) = (self.visit().take(bought), self.visit().vault);
            self.events.extend((undone > 0).then_some(Event::TakenBack(undone)));
            self.state.tuning.settle(&mut self.state.vaults[index], false);
        }
    }

    fn leave(&mut self) {
        let (side, vault) = (self.visit().side, self.visit().vault);
        self.state.visit = None;
        self.world.teleport(self.state.vaults[vault].doorstep(side));
        self.events.push(Event::Left);
    }

    fn open(&mut self) {
        let (index, state) = (self.visit().vault, &mut self.state);
        let vault = &mut state.vaults[index];
        let is_return = vault.standing == Standing::Declined;
        state.tuning.settle(vault, true);
        state.tuning.learn(vault, if is_return { Reception::ACCEPTED.returning() } else { Reception::ACCEPTED });
        (vault.standing, state.visit, state.camp) = (Standing::Open, None, vault.centre);
        self.events.push(Event::Opened(Gain::after(state.opened)));
        state.opened += 1;

        let mut gear = self.world.gear();
        (gear.pick, gear.lamp) = (self.count(Gain::Pick), LAMP_TILES * self.count(Gain::Lamp));
        gear.boots = self.count(Gain::Boots) > 0;
        self.world.set_gear(gear);
        self.state.hearts = self.hearts().1;
        self.point_onwards(self.state.camp);
    }
}
