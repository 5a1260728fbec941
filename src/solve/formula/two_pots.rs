//! Two pots: the ways to write the goal lie on a line, and the cost is convex along it.
//!
//! A step along the line changes the small pot's multiple by more than the large pot's, so the
//! least cost is at one of the points where the small pot's multiple is nearest to zero.

use super::{Pot, has_classic_rules};
use crate::plan::Sum;
use crate::{Goal, Move, Plan, Puzzle};
use num_integer::Integer;

/// The best plan, if the puzzle has two pots, suits the formula and is possible.
#[inline]
pub(in crate::solve) fn solve(puzzle: &Puzzle) -> Option<Plan> {
    if !matches!(*puzzle.capacities(), [a, b] if a > 0 && b > 0) || !has_classic_rules(puzzle) {
        return None;
    }
    match puzzle.goal() {
        Goal::Amount(amount) => {
            least(puzzle, *amount, None, |_| 0).map(|(sum, moves)| Plan::from_sum(sum, moves))
        }
        Goal::Pots(wanted) if puzzle.start() == [0, 0] => exact_state(puzzle, [wanted[0]?, wanted[1]?]),
        _ => None,
    }
}

/// From empty pots, the states with one pot part full lie on the two runs that pour always one way.
/// The run out of that pot reaches its amount with the other pot full, the run into it with the
/// other pot empty, and one more move turns either into the other.
fn exact_state(puzzle: &Puzzle, wanted: [u64; 2]) -> Option<Plan> {
    let capacities = puzzle.capacities();
    let holder = (0..2).find(|&pot| (1..capacities[pot]).contains(&wanted[pot]))?;
    let other = 1 - holder;
    let (ends_full, last) = match wanted[other] {
        0 => (false, Move::Drop(other as u8)),
        amount if amount == capacities[other] => (true, Move::Fill(other as u8)),
        _ => return None,
    };
    let extra = |holder_multiple: i64| u64::from((holder_multiple > 0) != ends_full);
    let (sum, moves) = least(puzzle, wanted[holder], Some(holder), extra)?;
    Some(match extra(sum.terms[holder].times) {
        0 => Plan::from_sum(sum, moves),
        _ => Plan::from_sum(sum, moves - 1).then(last),
    })
}

/// The least sum and its moves, which include the `extra` ones that the holder's multiple calls for.
#[inline]
fn least(
    puzzle: &Puzzle,
    amount: u64,
    holder: Option<usize>,
    extra: impl Fn(i64) -> u64,
) -> Option<(Sum, u64)> {
    let small_index = usize::from(puzzle.capacities()[0] >= puzzle.capacities()[1]);
    let [small, large] = [small_index, 1 - small_index].map(|index| Pot::of(puzzle, index, amount, holder));
    let bezout = (small.capacity as i64).extended_gcd(&(large.capacity as i64));
    let (a, b) = (small.capacity as i64 / bezout.gcd, large.capacity as i64 / bezout.gcd);

    let mut best = (u64::MAX, [0; 2], [false; 2], false);
    for kept in [[false, false], [true, false], [false, true], [true, true]] {
        if (kept[0] && !small.starts_part_full()) || (kept[1] && !large.starts_part_full()) {
            continue;
        }
        let rest =
            amount as i64 - i64::from(kept[0]) * small.start as i64 - i64::from(kept[1]) * large.start as i64;
        let (rest, 0) = rest.div_rem(&bezout.gcd) else { continue };
        let x = multiply_add_divide(rest, bezout.x, 0, b).1;
        let y = multiply_add_divide(-x, a, rest, b).0;
        for (x, y) in [(x, y), (x - b, y + a), (x + b, y - a)] {
            for (small_holds, may_hold) in [(true, small.may_hold_goal), (false, large.may_hold_goal)] {
                let moves = small.moves(x, kept[0], small_holds)
                    + large.moves(y, kept[1], !small_holds)
                    + extra(if small_holds { x } else { y });
                best = std::hint::select_unpredictable(
                    may_hold & (moves < best.0),
                    (moves, [x, y], kept, small_holds),
                    best,
                );
            }
        }
    }

    let (moves, [x, y], kept, small_holds) = Some(best).filter(|best| best.0 < u64::MAX)?;
    let terms = [small.term(x, kept[0], small_holds), large.term(y, kept[1], !small_holds)];
    let terms = [terms[small_index], terms[1 - small_index]].into();
    Some((Sum { amount, holder: if small_holds { small.index } else { large.index }, terms }, moves))
}

/// The quotient and the remainder, of either sign, of `(a·b + c) / divisor`. The quotient is right
/// only if it fits.
#[inline]
fn multiply_add_divide(a: i64, b: i64, c: i64, divisor: i64) -> (i64, i64) {
    let wide = i128::from(a) * i128::from(b) + i128::from(c);
    match i64::try_from(wide) {
        Ok(narrow) => narrow.div_rem(&divisor),
        Err(_) => ((wide / i128::from(divisor)) as i64, (wide % i128::from(divisor)) as i64),
    }
}
