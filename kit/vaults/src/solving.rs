//! The rules inside a vault. The puzzle is a [`Round`]; the vault adds undo by walking back, and a price for hints.
//!
//! No turn of the world passes here, so thinking is free, and says nothing about the player's taste in themes.

use combinatory_core::{Direction, Game};
use combinatory_search::Options;
use combinatory_search::play::{Input, Record, Round};
use tile_world::taste::Reception;

use crate::expedition::Visit;
use crate::vault::Status;
use crate::{Action, Event, Expedition, Gain, action};

/// The tiles of sight that a lamp adds.
const LAMP_TILES: u8 = 2;
/// Far more than a hint takes in any generated vault. It bounds what an edited save can cost.
const HINT_WORK: u64 = 1_000_000_000;

impl Expedition {
    pub(crate) fn act_inside(&mut self, visit: Visit, action: Action) {
        let mut round = self.state.vaults[visit.vault].round();
        match action {
            Action::Go(way) | Action::Follow(way, _) => {
                let direction = action::on_board(way);
                if leads_back(round.game(), direction) {
                    send(&mut round, Input::Undo);
                } else {
                    send(&mut round, Input::Step { direction, op: None });
                }
            }
            Action::Wait => {}
            Action::Choose(op) => send(&mut round, Input::Choose { op }),
            Action::Cycle => send(&mut round, Input::Cycle { back: false }),
            Action::Undo => send(&mut round, Input::Undo),
            Action::Hint => self.buy_hint(visit, &mut round),
            // The digger comes back to the hint on show, or else to the last one bought, or else to the start.
            Action::Leave if round.advice().is_some() => {}
            Action::Leave => {
                let route = round.record().hinted_positions().next().cloned().unwrap_or_default();
                send(&mut round, Input::Restore { route, hints: 0 });
            }
        }
        if let Some(refusal) = round.refusal() {
            self.events.push(Event::Refused(refusal.clone()));
        }
        show_paid_hint(&mut round);

        let vault = &mut self.state.vaults[visit.vault];
        vault.record = round.record().clone();
        if action == Action::Leave {
            self.state.visit = None;
            self.world.teleport(vault.doorstep(visit.side));
            self.events.push(Event::Left);
            return;
        }
        let at = vault.position_of(round.game().cell());
        if at != self.world.position() {
            self.world.teleport(at);
        }
        if round.game().is_won() {
            self.open(visit);
        }
    }

    /// Asks for a clue, and takes back the moves that cannot win. Ore is spent only if the round counts a new hint.
    fn buy_hint(&mut self, visit: Visit, round: &mut Round) {
        let mut advised = round.clone();
        send(&mut advised, Input::Clue);
        if advised.hints() > round.hints() {
            let price = self.hint_price();
            if self.ore() < price {
                self.events.push(Event::NotEnoughOre(price));
                return;
            }
            self.spend_ore(price);
            self.state.tuning.settle(&mut self.state.vaults[visit.vault], false);
        }
        *round = advised;

        let lost_moves = round.advice().map_or(0, |advice| advice.undo);
        for _ in 0..lost_moves {
            send(round, Input::Undo);
        }
        if lost_moves > 0 {
            self.events.push(Event::TakenBack(lost_moves));
        }
    }

    fn open(&mut self, visit: Visit) {
        let state = &mut self.state;
        let vault = &mut state.vaults[visit.vault];
        let is_return = vault.status == Status::Declined;
        state.tuning.settle(vault, true);
        state.tuning.learn(vault, if is_return { Reception::ACCEPTED.returning() } else { Reception::ACCEPTED });
        vault.status = Status::Open;
        vault.record = Record::default();
        state.visit = None;
        state.camp = vault.centre;
        self.events.push(Event::Opened(Gain::after(state.opened)));
        state.opened += 1;

        let mut gear = self.world.gear();
        gear.pick = self.count(Gain::Pick);
        gear.lamp = LAMP_TILES * self.count(Gain::Lamp);
        gear.boots = self.count(Gain::Boots) > 0;
        self.world.set_gear(gear);
        self.state.hearts = self.hearts().1;
        self.point_onwards(self.state.camp);
    }
}

fn send(round: &mut Round, input: Input) {
    round.input(input, &Options::new().max_work(HINT_WORK));
}

/// Whether a step would return to the tile that the digger came from.
fn leads_back(game: &Game, direction: Direction) -> bool {
    let ahead = game.level().board().neighbour(game.cell(), direction);
    let mut before = game.clone();
    before.undo().is_some() && ahead == Some(before.cell())
}

/// Shows a hint again when the digger returns to the position that it was bought for.
fn show_paid_hint(round: &mut Round) {
    let record = round.record();
    if round.advice().is_none() && record.hinted_positions().any(|position| *position == record.route) {
        send(round, Input::Clue);
    }
}
