//! Bradley-Terry ratings, fitted to all the games at once, so that their order cannot matter.
//!
//! The chance that one contender beats another is the logistic function of the difference between
//! their strengths. Newton's method finds the likeliest strengths, and the curvature there gives
//! their intervals.

const MEAN: f64 = 1500.0;
/// As in Elo's ratings, a lead of 400 means odds of ten to one.
const SCALE: f64 = 400.0 / std::f64::consts::LN_10;
/// Standard errors to each side of a 95% interval.
const Z: f64 = 1.96;
const MAX_STEPS: usize = 100;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Rating {
    pub(super) value: f64,
    /// Half the width of its 95% interval, for its distance from the mean of all.
    pub(super) margin: f64,
}

type Matrix = Vec<Vec<f64>>;

/// `wins[i][j]` is how often `i` beat `j`, with a draw as half a win for each.
pub(super) fn fit(wins: &Matrix) -> Vec<Rating> {
    let (mut strengths, mut covariance) = (vec![0.0; wins.len()], Matrix::new());
    for _ in 0..MAX_STEPS {
        let (gradient, information) = derivatives(wins, &strengths);
        covariance = inverse(information);
        let dot = |row: &Vec<f64>| row.iter().zip(&gradient).map(|(a, b)| a * b).sum::<f64>();
        let step = Vec::from_iter(covariance.iter().map(dot));
        let longest = step.iter().fold(0.0, |longest, part| part.abs().max(longest));
        // A long step can overshoot, so it is cut short.
        strengths.iter_mut().zip(step).for_each(|(it, part)| *it += part / longest.max(1.0));
        if longest < 1e-9 {
            break;
        }
    }
    let mean = |values: &[f64]| values.iter().sum::<f64>() / values.len() as f64;
    let row_means = Vec::from_iter(covariance.iter().map(|row| mean(row)));
    let (centre, grand_mean) = (mean(&strengths), mean(&row_means));
    let rating = |index: usize| {
        let variance = covariance[index][index] - 2.0 * row_means[index] + grand_mean;
        let value = MEAN + SCALE * (strengths[index] - centre);
        Rating { value, margin: Z * SCALE * variance.max(0.0).sqrt() }
    };
    (0..wins.len()).map(rating).collect()
}

/// The gradient of the log-likelihood, and its second derivatives, negated.
///
/// Each contender is given one draw with a rival of strength 0. Without it, one that won or lost
/// every game would have no finite rating.
fn derivatives(wins: &Matrix, strengths: &[f64]) -> (Vec<f64>, Matrix) {
    let (count, chance) = (wins.len(), |lead: f64| 1.0 / (1.0 + (-lead).exp()));
    let (mut gradient, mut information) = (vec![0.0; count], vec![vec![0.0; count]; count]);
    for (own, row) in information.iter_mut().enumerate() {
        let prior = chance(strengths[own]);
        (gradient[own], row[own]) = (0.5 - prior, prior * (1.0 - prior));
        for rival in (0..count).filter(|&rival| rival != own) {
            let games = wins[own][rival] + wins[rival][own];
            let expected = chance(strengths[own] - strengths[rival]);
            gradient[own] += wins[own][rival] - games * expected;
            row[rival] = -games * expected * (1.0 - expected);
            row[own] -= row[rival];
        }
    }
    (gradient, information)
}

/// Gauss-Jordan elimination, which needs no pivoting because the matrix is positive definite.
fn inverse(mut matrix: Matrix) -> Matrix {
    for pivot in 0..matrix.len() {
        let mut pivot_row = std::mem::take(&mut matrix[pivot]);
        let divisor = std::mem::replace(&mut pivot_row[pivot], 1.0);
        pivot_row.iter_mut().for_each(|value| *value /= divisor);
        for row in matrix.iter_mut().filter(|row| !row.is_empty()) {
            let factor = std::mem::take(&mut row[pivot]);
            row.iter_mut().zip(&pivot_row).for_each(|(value, part)| *value -= factor * part);
        }
        matrix[pivot] = pivot_row;
    }
    matrix
}

#[cfg(test)]
mod tests {
    use baldosa_core::{Rng, Stream};

    use super::*;

    #[test]
    fn two_contenders_differ_by_the_log_of_their_odds() {
        let [first, second] = fit(&vec![vec![0.0, 10_000.0], vec![1000.0, 0.0]])[..] else {
            panic!()
        };
        assert!((first.value - 1700.0).abs() < 0.1 && (second.value - 1300.0).abs() < 0.1);
        let standard_error = (1.0 / 10_000.0 + 1.0 / 1000.0f64).sqrt();
        assert!((first.margin - Z * SCALE * standard_error / 2.0).abs() < 0.01);
    }

    #[test]
    fn a_contender_that_never_loses_or_never_plays_has_a_finite_rating() {
        let ratings = fit(&vec![vec![0.0, 500.0, 0.0], vec![0.0; 3], vec![0.0; 3]]);
        assert!(ratings[0].value > 2000.0 && ratings[0].value < 2500.0, "{ratings:?}");
        assert!((ratings[2].value - MEAN).abs() < 0.01 && ratings[2].margin.is_finite());
    }

    #[test]
    fn nineteen_intervals_in_twenty_hold_the_true_rating() {
        let (truth, mut rng) =
            ([1200.0, 1350.0, 1500.0, 1520.0, 1630.0, 1800.0], Rng::new(0, Stream::World));
        let mut held = 0;
        for _ in 0..500 {
            let mut wins = vec![vec![0.0; truth.len()]; truth.len()];
            for [a, b] in crate::tournament::all_pairs(&[0, 1, 2, 3, 4, 5]).repeat(20) {
                let chance = 1.0 / (1.0 + 10f64.powf((truth[b] - truth[a]) / 400.0));
                let [winner, loser] =
                    if f64::from(rng.below(10_000)) < 1e4 * chance { [a, b] } else { [b, a] };
                wins[winner][loser] += 1.0;
            }
            let holds =
                |(rating, truth): &(Rating, f64)| (rating.value - truth).abs() <= rating.margin;
            held += fit(&wins).into_iter().zip(truth).filter(holds).count();
        }
        assert!((2800..2900).contains(&held), "{held} of 3000");
    }
}
