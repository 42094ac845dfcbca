//! The sentences, and what makes each true.

use std::cmp::Ordering;

use holdem::{Action, Card, Category, Street};
use regex::Captures;

use super::reading::*;

/// "2 times in 3" is within this of the truth.
fn is_about(wins: &str, times: &str, truth: f32) -> bool {
    (chips(wins) as f32 / chips(times) as f32 - truth).abs()
        <= if truth > 0.9 { 0.1 } else { 0.055 }
}

fn is_percent(said: &str, truth: f32) -> bool {
    (chips(said) as f32 - 100.0 * truth).abs() <= 0.51
}

pub type Check = fn(&Spot, &Captures) -> bool;

use Ordering::{Greater as Better, Less as Worse};

/// Every sentence that the coach may say of a decision, in lower case, with what must then be true.
#[rustfmt::skip]
pub const CLAIMS: &[(&str, Check)] = &[
    // Before the flop.
    (r"pocket (\w+): .*", |at, said| at.own().ranks() == [rank(&said[1]); 2]),
    (r"an ace with an? (\w+): .*", |at, said| at.own().ranks() == [ACE, rank(&said[1])]),
    (r"two (big|close|low|middling) cards( of one suit)?: .*", |at, said| {
        let ([high, low], is_suited) = (at.own().ranks(), at.own().own[0].suit() == at.own().own[1].suit());
        high != low && is_suited == said.get(2).is_some() && match &said[1] { "big" => low >= 8, "close" => high - low <= 2, _ => high <= 8 }
    }),
    (r"an? (\w+) with a \w+ card of (its|another) suit: (?:even when you pair it, a better (\w+) beats you|.*)", |at, said| {
        let ([high, low], is_suited) = (at.own().ranks(), at.own().own[0].suit() == at.own().own[1].suit());
        high == rank(&said[1]) && low < 8 && is_suited == (&said[2] == "its") && said.get(3).is_none_or(|better| rank(better.as_str()) == high)
    }),
    (r"(?:only )?(\w+) players? (?:is|are) (?:still to act|left to get past)", |at, said| {
        let table = &at.situation.table;
        table.opponents_of(at.situation.seat()).filter(|&seat| table.steps().iter().all(|step| step.seat() != seat)).count() == count(&said[1])
    }),
    (r"a raise can win the blinds at once; a limp cannot", |at, _| at.situation.table.steps().iter().all(|step| step.action == Action::Fold)),
    (r"a raise makes a limper pay to see the flop", |at, _| at.situation.table.raises() == 0 && at.situation.table.steps().iter().any(|step| step.action == Action::Call)),
    (r"but the flop is free|a check was free", |at, _| at.situation.choices.to_call == 0),
    (r"your blind is in, so it costs only ([\d,]+) more", |at, said| at.situation.table.player(at.situation.seat()).bet > 0 && chips(&said[1]) == at.situation.choices.to_call),
    (r"you (?:will|would) act (after|before) (\w+) on every later street", |at, said| (at.situation.seat() > at.seat(&said[2])) == (&said[1] == "after")),
    (r"(\w+) plays (?:pocket (\w+)|(\w+)-(\w+)) this way", |at, said| {
        let named = [3, 4].map(|place| rank(said.get(2).or(said.get(place)).unwrap().as_str()));
        let [high, low] = at.own().ranks();
        let dominates = if high == low { named[0] == named[1] && named[0] > high } else { named.contains(&high) && named[0] + named[1] > high + low };
        let mut weights = at.others().map(|cards| (at.held(cards).ranks() == named, at.range(&said[1]).weight(cards)));
        let top = at.others().map(|cards| at.range(&said[1]).weight(cards)).fold(0.0, f32::max);
        dominates && weights.any(|(is_named, weight)| is_named && weight >= 0.4 * top)
    }),
    (r"you are ahead of what \w+ plays this way", |at, _| at.situation.equity.share > 0.5),
    (r"your (\w+) makes pocket (\w+) less likely", |at, said| at.own().ranks().contains(&rank(&said[1])) && rank(&said[1]) == rank(&said[2])),
    (r"a re-raise can win the pot at once", |at, _| {
        let table = &at.situation.table;
        table.raises() > 0 && table.opponents_of(at.situation.seat()).all(|seat| !table.player(seat).is_all_in())
    }),
    (r"with (\d+) big blinds in play, .*", |at, said| {
        let table = &at.situation.table;
        let own = table.player(at.situation.seat()).reach();
        table.opponents_of(at.situation.seat()).any(|seat| table.player(seat).reach().min(own).abs_diff(chips(&said[1]) * table.big_blind()) <= table.big_blind() / 2)
    }),
    // The hand and the board.
    (r"(.+), and nothing beats it(?: yet)?", |at, said| at.own().is(&said[1]) && at.others().all(|cards| at.standing(cards).is_le())),
    (r"(.+), but any (\w+) makes a flush", |at, said| at.own().is(&said[1]) && at.has_suited(&said[2]) == 4 && at.own().class() < Category::Flush),
    (r"(.+), but any (.+) makes a straight", |at, said| {
        let makes = |name| top_of_straight(&[&at.board[..], &[Card::all().find(|card| card.rank().index() == rank(name)).unwrap()]].concat()).is_some();
        at.own().is(&said[1]) && said[2].split(" or ").all(makes) && at.own().class() < Category::Straight
    }),
    (r"(.+), but three (\w+) make a flush possible", |at, said| at.own().is(&said[1]) && at.has_suited(&said[2]) == 3 && at.own().class() < Category::Flush),
    (r"(.+), but a straight is possible", |at, said| at.own().is(&said[1]) && at.is_possible(Category::Straight)),
    (r"(.+), but the paired board allows a full house", |at, said| at.own().is(&said[1]) && at.is_possible(Category::FullHouse)),
    (r"(.+), but any (\w+) makes trips", |at, said| at.own().is(&said[1]) && at.own().on_board(rank(&said[2])) == 2),
    (r"the (\S+) gave you (.+)", |at, said| at.last_card().face().to_lowercase() == said[1] && at.own().is(&said[2]) && at.own().before().class() < at.own().class()),
    (r"your (flush|straight) draw missed", |at, said| {
        let drew = |card| if &said[1] == "flush" { at.own().before().makes_flush_with(card) } else { at.own().before().makes_straight_with(card) };
        at.board.len() == 5 && at.own().before().unseen().any(drew) && !drew(at.last_card())
    }),
    (r"the (\S+) is higher than your pair", |at, said| at.last_card().face().to_lowercase() == said[1] && at.own().pair().is_some_and(|pair| pair < at.last_card().rank().index())),
    (r"(?:(.+), and )?any (\w+) gives you a flush(?:, any (.+) a straight)?", |at, said| {
        said.get(1).is_none_or(|hand| at.own().is(hand.as_str())) && at.draws(Some(&said[2]), said.get(3).map(|ranks| ranks.as_str()))
    }),
    (r"(?:(.+), and )?any (.+) gives you a straight", |at, said| said.get(1).is_none_or(|hand| at.own().is(hand.as_str())) && at.draws(None, Some(&said[2]))),
    (r"top pair, but an? (\w+) with a big kicker beats you", |at, said| {
        at.own().is("top pair") && at.own().pair() == Some(rank(&said[1])) && at.others().any(|cards| at.held(cards).is("top pair") && at.standing(cards).is_gt())
    }),
    (r"top pair, with the best kicker", |at, _| at.own().is("top pair") && !at.others().any(|cards| at.held(cards).is("top pair") && at.standing(cards).is_gt())),
    (r"the (\S+) changes little: you still have (.+)", |at, said| {
        at.last_card().face().to_lowercase() == said[1] && at.own().is(&said[2]) && at.own().before().class() == at.own().class()
            && at.own().on_board(at.last_card().rank().index()) == 1 && !at.is_possible(Category::Straight)
    }),
    (r"(.+), with two (\w+) about for a flush draw", |at, said| at.own().is(&said[1]) && at.has_suited(&said[2]) == 2 && at.board.len() < 5),
    (r"(.+), and no flush or straight is possible(?: yet)?", |at, said| at.own().is(&said[1]) && !at.is_possible(Category::Flush) && !at.is_possible(Category::Straight)),
    (r"(.+), behind anyone with an? (\w+)", |at, said| {
        at.own().is(&said[1]) && at.others().filter(|&cards| at.held(cards).ranks().contains(&rank(&said[2]))).all(|cards| at.standing(cards).is_gt())
    }),
    (r"(.+), under (\w+) higher cards", |at, said| {
        at.own().is(&said[1]) && at.board.iter().filter(|card| Some(card.rank().index()) > at.own().pair()).count() == count(&said[2])
    }),
    (r"no pair yet, but any (.+) would give you top pair", |at, said| {
        at.own().class() == Category::HighCard && said[1].split(" or ").map(rank).all(|rank| at.own().ranks().contains(&rank) && rank > at.own().board_ranks()[0])
    }),
    (r"(\S+ \S+) missed this flop", |at, said| at.situation.cards.faces().to_lowercase() == said[1] && at.board.len() == 3 && at.own().adds_nothing() && !at.own().has_draw()),
    (r"everyone shares the (\w+), so you have no pair of your own", |at, said| at.own().on_board(rank(&said[1])) == 2 && at.own().adds_nothing()),
    (r"the (\S+) is no help: you have (.+)", |at, said| at.last_card().face().to_lowercase() == said[1] && at.own().is(&said[2])),
    (r"you have (.+)", |at, said| at.own().is(&said[1])),
    // What the opponent has done.
    (r"(\w+) has bet (\w+) streets running", |at, said| {
        let table = &at.situation.table;
        let streets = std::iter::successors(Some(table.street()), |street| street.previous()).take(count(&said[2]));
        streets.into_iter().all(|street| street > Street::Preflop && table.steps_on(street).any(|step| step.seat() == at.seat(&said[1]) && step.action.is_aggressive()))
    }),
    (r"(\w+) checked and then raised", |at, said| at.has_checked(&said[1]) && at.situation.table.raises() > 1),
    (r"(\w+) (?:raised before the flop|bet the (?:flop|turn)), but has now checked", |at, said| at.has_checked(&said[1]) && at.situation.table.previous_aggressor() == Some(at.seat(&said[1]))),
    (r"(\w+) bet last and is still to act, .*", |at, said| !at.has_checked(&said[1]) && at.situation.table.previous_aggressor() == Some(at.seat(&said[1]))),
    (r"of (\w+) opponents, one usually has a pair or better", |at, said| {
        let unpaired = at.situation.opponents.iter().map(|each| at.share(&each.range, |cards| at.held(cards).adds_nothing()));
        unpaired.len() == count(&said[1]) && unpaired.product::<f32>() < 0.5
    }),
    (r"(\w+) has no pair about (\d+) times? in (\d+)", |at, said| is_about(&said[2], &said[3], at.share(at.range(&said[1]), |cards| at.held(cards).adds_nothing()))),
    // What calls and what folds.
    (r"(?:a raise is still paid by|worse hands call:|this is your last chance to be paid by) (.+)", |at, said| at.answer(&said[1], Worse, false)),
    (r"charge (.+) to see the (\w+)", |at, said| at.answer(&said[1], Worse, false) && at.is_next(&said[2])),
    (r"better hands fold to a (?:bet|raise): (.+)", |at, said| at.answer(&said[1], Better, true)),
    (r"a semi-bluff: it (?:can win now, or by hitting|folds out (.+), and can still hit)", |at, said| {
        at.own().has_draw() && said.get(1).is_none_or(|list| at.answer(list.as_str(), Better, true))
    }),
    (r"a (?:bet|raise) denies (.+) a cheap (\w+)", |at, said| at.answer(&said[1], Worse, true) && at.is_next(&said[2])),
    (r"(?:a bluff will not move|a (?:bet|raise) runs into better hands:) (.+)", |at, said| at.answer(&said[1], Better, false)),
    (r"a (?:bet|raise) chases away what you beat: (.+)", |at, said| at.answer(&said[1], Worse, true)),
    (r"it wins the pot at once about (\d+) times? in (\d+)", |at, said| {
        let advice = &at.situation.advice;
        let folds = |bet| match advice.reasons(advice.nearest(bet)?.action) { [advisor::Reason::FoldEquity { folds, .. }] => Some(*folds), _ => None };
        let is_open = at.situation.opponents.iter().all(|each| !at.situation.table.player(each.seat).is_all_in());
        is_open && at.bets().into_iter().filter_map(folds).any(|folds| is_about(&said[1], &said[2], folds))
    }),
    (r"your (\S+) blocks the best flush", |at, said| {
        let card = at.own().own.into_iter().find(|card| card.face().to_lowercase() == said[1]).unwrap();
        let suited = || at.board.iter().filter(|other| other.suit() == card.suit());
        suited().count() >= 3 && (card.rank().index() + 1..13).all(|higher| suited().any(|other| other.rank().index() == higher))
    }),
    (r"only getting paid matters now", |at, _| at.situation.equity.share > 0.9),
    (r"no more than a pot is left to bet, .*", |at, _| at.behind() <= at.situation.table.pot() + at.situation.choices.to_call),
    (r"this size lets the rest go in on the (\w+)", |at, said| {
        let added = |bet| if let Action::RaiseTo(to) = bet { to - at.situation.table.level() } else { 0 };
        at.is_next(&said[1]) && at.bets().into_iter().any(|bet| at.behind() <= at.situation.table.pot() + at.situation.choices.to_call + 3 * added(bet))
    }),
    (r"a check shows you the (\w+) for free", |at, said| {
        let mut after = at.situation.table.clone();
        after.act(at.situation.seat(), Action::Check).unwrap();
        at.is_next(&said[1]) && after.choices().is_none()
    }),
    (r"(\w+) also bets (.+), which you beat", |at, said| at.are_held(&said[1], &said[2], Worse)),
    (r"as it stands you beat (.+)", |at, said| at.situation.opponents.iter().any(|each| at.are_held(at.situation.table.name(each.seat), &said[1], Worse))),
    (r"(\w+) plays (.+) this way, and you are behind", |at, said| at.are_held(&said[1], &said[2], Better)),
    (r"you beat little but a bluff", |at, _| {
        let bettor = at.situation.table.name(at.situation.table.last_raise_on(at.situation.table.street()).unwrap().seat());
        at.share(at.range(bettor), |cards| at.standing(cards).is_lt() && !at.held(cards).adds_nothing()) < 0.06
    }),
    // The price.
    (r"paying ([\d,]+) to win ([\d,]+), you need to win about (\d+) times? in (\d+)", |at, said| {
        at.is_price(&said[1], &said[2]) && is_about(&said[3], &said[4], chips(&said[1]) as f32 / (chips(&said[1]) + chips(&said[2])) as f32)
    }),
    (r"(\d+) outs hit (\d+)% of the time; ([\d,]+) to win ([\d,]+) needs (\d+)%", |at, said| {
        let (outs, unseen) = (at.own().outs() as f32, at.own().unseen().count() as f32);
        let second = if at.behind() == 0 && at.board.len() == 3 { (1.0 - outs / unseen) * outs / (unseen - 1.0) } else { 0.0 };
        chips(&said[1]) as f32 == outs && is_percent(&said[2], outs / unseen + second) && at.is_price(&said[3], &said[4])
            && is_percent(&said[5], chips(&said[3]) as f32 / (chips(&said[3]) + chips(&said[4])) as f32)
    }),
    (r"but ([\d,]+) more can be won if you hit", |at, said| chips(&said[1]) == at.behind()),
    (r"more bets may follow", |at, _| at.behind() > 0 && at.board.len() < 5),
    (r"but you may hit and still lose", |at, _| at.own().has_draw()),
    // Verdicts and instructions, which name no hand.
    (r"(?:good (?:fold|check|call|bet|raise)|close, but a \w+ is a little better|fold|check|(?:call|bet|raise to|all-in) [\d,]+(?: all-in)?)", |_, _| true),
    (r"(?:folding|checking|going all-in|(?:calling|betting|raising to) [\d,]+) was better|so (?:large|small) a size .*", |_, _| true),
];
