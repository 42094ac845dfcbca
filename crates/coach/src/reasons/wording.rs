//! The one sentence that each point has.

use advisor::Situation;
use holdem::holding::{Holding, Made};
use holdem::{Rank, StartingHand, Street, Suit};

use super::{Family, Group, Kind, Lie, Point, Threat};
use crate::words::{capitalized, listed_with, percent};

/// "1 time in 4", "2 times in 3": the nearest that a person would say.
pub fn one_in(chance: f32) -> String {
    let often = [(9, 10), (4, 5), (3, 4), (2, 3), (3, 5), (2, 5)].into_iter();
    let ratios = often.chain((2..=10).chain([12, 15, 20, 30, 50]).map(|times| (1, times)));
    let distance = |&(wins, times): &(u8, u8)| (f32::from(wins) / f32::from(times) - chance).abs();
    let (wins, times) = ratios.min_by(|a, b| distance(a).total_cmp(&distance(b))).unwrap_or((1, 2));
    format!("{wins} {} in {times}", if wins == 1 { "time" } else { "times" })
}

fn number(count: usize) -> &'static str {
    let names = ["no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine"];
    names.get(count).copied().unwrap_or("many")
}

/// "an ace", "a king"
fn a(rank: Rank) -> String {
    let name = rank.name();
    format!("{} {name}", if name.starts_with(['a', 'e']) { "an" } else { "a" })
}

/// "heart"
fn one_of(suit: Suit) -> &'static str {
    suit.name().trim_end_matches('s')
}

fn either(ranks: &[Rank]) -> String {
    listed_with(&ranks.iter().map(|rank| rank.name()).collect::<Vec<_>>(), "or")
}

impl Group {
    pub fn name(self) -> String {
        let by = |better: &str, worse: &str| match self.standing.is_gt() {
            _ if !self.is_part => String::new(),
            true => format!("{better} "),
            false => format!("{worse} "),
        };
        let (kicked, bigger, higher) =
            (by("better", "weaker"), by("bigger", "smaller"), by("higher", "lower"));
        let with_kicker = |name: &str| format!("{name} with a {kicked}kicker");
        match self.kind {
            Kind::NoPair if self.standing.is_gt() => "higher unpaired hands".into(),
            Kind::NoPair => "unpaired hands".into(),
            Kind::High(rank) if self.is_part => format!("a {kicked}{} high", rank.name()),
            Kind::High(rank) => format!("{} high", rank.name()),
            Kind::MissedDraw => "missed draws".into(),
            Kind::StraightDraw => "straight draws".into(),
            Kind::FlushDraw => "flush draws".into(),
            Kind::PocketPair => format!("{bigger}pocket pairs"),
            Kind::Paired(rank) if self.is_part => with_kicker(&rank.plural()),
            Kind::Paired(rank) => format!("a pair of {}", rank.plural()),
            Kind::TopPair if self.is_part => with_kicker("top pair"),
            Kind::TopPair => "top pair".into(),
            Kind::Overpair => format!("{bigger}overpairs"),
            Kind::TwoPair if self.is_part => format!("a {kicked}two pair"),
            Kind::TwoPair => "two pair".into(),
            Kind::Trips => format!("{kicked}trips"),
            Kind::Set => format!("{bigger}sets"),
            Kind::Straight => format!("{higher}straights"),
            Kind::Flush => format!("{higher}flushes"),
            Kind::FullHouse => format!("{bigger}full houses"),
            Kind::Quads => format!("{bigger}quads"),
            Kind::StraightFlush => format!("{higher}straight flushes"),
        }
    }
}

/// "top pair and flush draws"
pub fn groups_in_words(groups: &[Group]) -> String {
    groups_joined_by(groups, "and")
}

fn groups_joined_by(groups: &[Group], conjunction: &str) -> String {
    listed_with(&groups.iter().map(|group| group.name()).collect::<Vec<_>>(), conjunction)
}

impl Family {
    /// "An ace with a small card of another suit"
    pub fn describe(hand: StartingHand) -> String {
        let high = capitalized(&a(hand.high()));
        let small = if hand.low().index() >= 5 { "middling" } else { "small" };
        let suits = if hand.is_suited() { " of one suit" } else { "" };
        match Self::of(hand) {
            Self::BigPair | Self::SmallerPair => capitalized(&hand.in_words()),
            Self::BigAce => format!("An ace with {}", a(hand.low())),
            Self::TwoBigCards => format!("Two big cards{suits}"),
            Self::SuitedConnector => "Two close cards of one suit".into(),
            Self::SuitedAce | Self::SuitedPicture => {
                format!("{high} with a {small} card of its suit")
            }
            Self::WeakAce | Self::WeakPicture => {
                format!("{high} with a {small} card of another suit")
            }
            Self::Junk => {
                format!("Two {} cards{suits}", if small == "small" { "low" } else { small })
            }
        }
    }

    pub fn virtue(self) -> &'static str {
        match self {
            Self::BigPair => "few hands start better",
            Self::SmallerPair => "already a pair, and a set on 1 flop in 8",
            Self::BigAce => "when you pair, your kicker usually wins",
            Self::TwoBigCards => "when you pair, it is often top pair",
            Self::SuitedAce => "it can make the best flush",
            Self::WeakAce => "even unpaired, an ace is often best",
            Self::SuitedConnector => "they can make straights and flushes",
            Self::SuitedPicture => "it can make a high pair or a flush",
            Self::WeakPicture | Self::Junk => "not much, but enough here",
        }
    }

    pub fn flaw(hand: StartingHand) -> String {
        match Self::of(hand) {
            Self::BigPair | Self::SmallerPair if hand.high() < Rank::ACE => {
                "any bigger pair is far ahead".into()
            }
            Self::BigAce if hand.low() == Rank::KING => "it still has to hit".into(),
            Self::BigPair | Self::SmallerPair => "it is still only one pair".into(),
            Self::TwoBigCards if hand.high() < Rank::ACE => {
                "when you pair, a better kicker can beat you".into()
            }
            Self::SuitedConnector => "they miss most flops".into(),
            Self::Junk => "they seldom make the best hand".into(),
            _ => format!("even when you pair it, a better {} beats you", hand.high().name()),
        }
    }
}

impl Threat {
    pub fn in_words(&self) -> String {
        match self {
            Self::OneCardFlush(suit) => format!("any {} makes a flush", one_of(*suit)),
            Self::OneCardStraight(ranks) => format!("any {} makes a straight", either(ranks)),
            Self::Flush(suit) => format!("three {} make a flush possible", suit.name()),
            Self::Straight => "a straight is possible".into(),
            Self::FullHouse => "the paired board allows a full house".into(),
            Self::Trips(rank) => format!("any {} makes trips", rank.name()),
        }
    }
}

impl Lie {
    fn in_words(&self, situation: &Situation, holding: Holding) -> String {
        let hand = match holding.made {
            Made::TopPair { .. } => "top pair".into(),
            Made::Set | Made::Trips | Made::Quads => holding.value.in_words(),
            _ => holding.without_draw().in_prose(),
        };
        let (opening, is_open) = (capitalized(&hand), situation.table.board().cards_to_come() > 0);
        let yet = if is_open { " yet" } else { "" };
        match self {
            Self::Nuts => format!("{opening}, and nothing beats it{yet}."),
            Self::Threatened(threat) => format!("{opening}, but {}.", threat.in_words()),
            Self::Improved(card) => format!("The {} gave you {hand}.", card.face()),
            Self::Missed(draw) => format!(
                "Your {} draw missed.",
                if draw.flush.is_some() { "flush" } else { "straight" }
            ),
            Self::Overcard(card) => format!("The {} is higher than your pair.", card.face()),
            Self::Drawing(suit, ranks) => {
                let hits = match (suit.map(one_of), &ranks[..]) {
                    (Some(suit), []) => format!("any {suit} gives you a flush"),
                    (Some(suit), _) => {
                        format!("any {suit} gives you a flush, any {} a straight", either(ranks))
                    }
                    (None, _) => format!("any {} gives you a straight", either(ranks)),
                };
                match holding.made {
                    Made::Nothing => format!("{}.", capitalized(&hits)),
                    _ => format!("{opening}, and {hits}."),
                }
            }
            Self::WeakKicker(rank) => {
                format!("Top pair, but {} with a big kicker beats you.", a(*rank))
            }
            Self::BestKicker => "Top pair, with the best kicker.".into(),
            Self::Blank(card) => {
                format!("The {} changes little: you still have {hand}.", card.face())
            }
            Self::FlushDrawAbout(suit) => {
                format!("{opening}, with two {} about for a flush draw.", suit.name())
            }
            Self::Safe => format!("{opening}, and no flush or straight is possible{yet}."),
            Self::Under(ranks) => match &ranks[..] {
                [rank] => format!("{opening}, behind anyone with {}.", a(*rank)),
                _ => {
                    let cards = situation
                        .table
                        .board()
                        .set()
                        .iter()
                        .filter(|card| ranks.contains(&card.rank()));
                    format!("{opening}, under {} higher cards.", number(cards.count()))
                }
            },
            Self::Overcards(ranks) => {
                format!("No pair yet, but any {} would give you top pair.", either(ranks))
            }
            Self::MissedFlop => format!("{} missed this flop.", situation.cards.faces()),
            Self::SharedPair(rank) => {
                format!("Everyone shares the {}, so you have no pair of your own.", rank.plural())
            }
            Self::NoHelp(card) => format!("The {} is no help: you have {hand}.", card.face()),
            Self::Plain => format!("You have {hand}."),
        }
    }
}

impl Point {
    pub fn in_words(&self, situation: &Situation) -> String {
        let (table, hand) = (&situation.table, situation.cards.starting_hand());
        let name = situation.main_opponent.map_or("Your opponent", |seat| table.name(seat));
        let amount = |chips| situation.denomination().text(chips);
        let (faces_bet, is_open) =
            (situation.choices.to_call > 0, table.board().cards_to_come() > 0);
        let bet = if faces_bet { "raise" } else { "bet" };
        let next = table.street().next().map_or("showdown", Street::name);
        let named = groups_in_words;
        match self {
            Self::Playable => format!("{}: {}.", Family::describe(hand), Family::of(hand).virtue()),
            Self::Unplayable => format!("{}: {}.", Family::describe(hand), Family::flaw(hand)),
            Self::StillToAct(1) => "Only one player is left to get past.".into(),
            Self::StillToAct(2) => "Only two players are left to get past.".into(),
            Self::StillToAct(count) => {
                format!("{} players are still to act.", capitalized(number(*count)))
            }
            Self::RaiseOverLimp => "A raise can win the blinds at once; a limp cannot.".into(),
            Self::RaiseOverLimpers => "A raise makes a limper pay to see the flop.".into(),
            Self::FreeFlop => "But the flop is free.".into(),
            Self::BlindIsIn => format!(
                "Your blind is in, so it costs only {} more.",
                amount(situation.choices.to_call)
            ),
            Self::Position { is_last: true } => {
                format!("You will act after {name} on every later street.")
            }
            Self::Position { is_last: false } => {
                format!("You would act before {name} on every later street.")
            }
            Self::Dominated(other) if other.is_pair() => {
                format!("{name} plays {} this way.", other.in_words())
            }
            Self::Dominated(other) => {
                format!("{name} plays {}-{} this way.", other.high().name(), other.low().name())
            }
            Self::Favourite => format!("You are ahead of what {name} plays this way."),
            Self::BlocksBigHands(rank) => {
                format!("Your {} makes pocket {} less likely.", rank.name(), rank.plural())
            }
            Self::ReraiseWinsNow => "A re-raise can win the pot at once.".into(),
            Self::ShortStack(blinds) => {
                format!("With {blinds} big blinds in play, there is no room to raise and fold.")
            }

            Self::Lie(lie) => situation
                .postflop()
                .map(|postflop| lie.in_words(situation, postflop.holding))
                .unwrap_or_default(),
            Self::Barrels(count) => format!("{name} has bet {} streets running.", number(*count)),
            Self::CheckRaised => format!("{name} checked and then raised."),
            Self::SlowedDown(Street::Preflop) => {
                format!("{name} raised before the flop, but has now checked.")
            }
            Self::SlowedDown(street) => {
                format!("{name} bet the {}, but has now checked.", street.name())
            }
            Self::BettorBehind(seat) => {
                format!("{} bet last and is still to act, so wait and see.", table.name(*seat))
            }
            Self::Crowd(count) => {
                format!("Of {} opponents, one usually has a pair or better.", number(*count))
            }
            Self::OftenUnpaired(chance) => format!("{name} has no pair about {}.", one_in(*chance)),

            Self::WorseGoOn(groups) if faces_bet => {
                format!("A raise is still paid by {}.", named(groups))
            }
            Self::WorseGoOn(groups) if groups.iter().any(|group| group.kind.is_draw()) => {
                format!("Charge {} to see the {next}.", named(groups))
            }
            Self::WorseGoOn(groups) if is_open => format!("Worse hands call: {}.", named(groups)),
            Self::WorseGoOn(groups) => {
                format!("This is your last chance to be paid by {}.", named(groups))
            }
            Self::BetterFold(groups) => format!("Better hands fold to a {bet}: {}.", named(groups)),
            Self::SemiBluff(groups) if groups.is_empty() => {
                "A semi-bluff: it can win now, or by hitting.".into()
            }
            Self::SemiBluff(groups) => {
                format!("A semi-bluff: it folds out {}, and can still hit.", named(groups))
            }
            Self::Protects(groups) => format!("A {bet} denies {} a cheap {next}.", named(groups)),
            Self::Folds(chance) => format!("It wins the pot at once about {}.", one_in(*chance)),
            Self::BlocksFlush(card) => format!("Your {} blocks the best flush.", card.face()),
            Self::OnlyGettingPaid => "Only getting paid matters now.".into(),
            Self::Committed => "No more than a pot is left to bet, so it all goes in.".into(),
            Self::SetsUpShove => format!("This size lets the rest go in on the {next}."),
            Self::BetterGoOn(groups)
                if situation.postflop().is_some_and(|it| it.holding.made == Made::Nothing) =>
            {
                format!("A bluff will not move {}.", groups_joined_by(groups, "or"))
            }
            Self::BetterGoOn(groups) => {
                format!("A {bet} runs into better hands: {}.", named(groups))
            }
            Self::WorseFold(groups) => {
                format!("A {bet} chases away what you beat: {}.", named(groups))
            }
            Self::FreeCard => format!("A check shows you the {next} for free."),
            Self::Beats(groups) if faces_bet => {
                format!("{name} also bets {}, which you beat.", named(groups))
            }
            Self::Beats(groups) => format!("As it stands you beat {}.", named(groups)),
            Self::LosesTo(groups) => {
                format!("{name} plays {} this way, and you are behind.", named(groups))
            }
            Self::BeatsOnlyBluffs => "You beat little but a bluff.".into(),

            Self::Price { call, to_win } => format!(
                "Paying {} to win {}, you need to win about {}.",
                amount(*call),
                amount(*to_win),
                one_in(*call as f32 / (call + to_win) as f32)
            ),
            Self::DrawPrice { outs, chance, call, to_win } => format!(
                "{outs} outs hit {} of the time; {} to win {} needs {}.",
                percent(*chance),
                amount(*call),
                amount(*to_win),
                percent(*call as f32 / (call + to_win) as f32)
            ),
            Self::ImpliedOdds(behind) => {
                format!("But {} more can be won if you hit.", amount(*behind))
            }
            Self::MoreBetsToCome => "More bets may follow.".into(),
            Self::MayHitAndLose => "But you may hit and still lose.".into(),

            Self::CheckWasFree => "A check was free.".into(),
            Self::Oversized => "So large a size is called only by the best hands.".into(),
            Self::Undersized => "So small a size lets any hand go on cheaply.".into(),
        }
    }
}
