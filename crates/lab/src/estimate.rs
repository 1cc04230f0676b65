//! A mean with its 95% confidence interval.

use std::fmt;

use statrs::distribution::{ContinuousCDF, StudentsT};
use statrs::statistics::Statistics;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Estimate {
    pub(crate) mean: f64,
    /// Half the width of Student's 95% interval. One sample gives none.
    pub(crate) margin: Option<f64>,
}

impl Estimate {
    /// The samples must be independent. It returns `None` if there are none.
    pub(crate) fn of(samples: &[f64]) -> Option<Self> {
        let count = samples.len() as f64;
        let t = StudentsT::new(0.0, 1.0, count - 1.0).ok().map(|t| t.inverse_cdf(0.975));
        let margin = t.map(|t| t * samples.std_dev() / count.sqrt());
        (count > 0.0).then(|| Self { mean: samples.iter().sum::<f64>() / count, margin })
    }

    /// The paired estimate of `ahead − behind`, in which the luck of a shared seed cancels out.
    pub(crate) fn of_difference(ahead: &[f64], behind: &[f64]) -> Option<Self> {
        Self::of(&Vec::from_iter(ahead.iter().zip(behind).map(|(first, second)| first - second)))
    }

    /// Whether the interval excludes zero.
    pub(crate) fn is_significant(self) -> bool {
        self.margin.is_some_and(|margin| self.mean.abs() > margin)
    }
}

impl fmt::Display for Estimate {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:.1}", self.mean)?;
        self.margin.map_or(Ok(()), |margin| write!(f, " ± {margin:.1}"))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Cushny and Peebles's hours of sleep, on which Student first showed the method in 1908.
    const SLEEP: [[f64; 10]; 2] = [
        [0.7, -1.6, -0.2, -1.2, -0.1, 3.4, 3.7, 0.8, 0.0, 2.0],
        [1.9, 0.8, 1.1, 0.1, -0.1, 4.4, 5.5, 1.6, 4.6, 3.4],
    ];

    fn bounds(Estimate { mean, margin }: Estimate) -> String {
        format!("{:.5} {:.5}", mean - margin.unwrap(), mean + margin.unwrap())
    }

    #[test]
    fn pairing_shows_a_lead_that_the_two_intervals_hide() {
        let [first, second] = SLEEP.map(|hours| Estimate::of(&hours).unwrap());
        let lead = Estimate::of_difference(&SLEEP[1], &SLEEP[0]).unwrap();
        assert_eq!(
            [first, second, lead].map(bounds),
            ["-0.52978 2.02978", "0.89768 3.76232", "0.70011 2.45989"]
        );
        assert!(lead.is_significant() && !first.is_significant());
    }

    #[test]
    fn margins_follow_the_table_of_t() {
        for (count, t) in [(2, 12.706), (4, 3.182), (30, 2.045), (1000, 1.962), (1_000_000, 1.960)]
        {
            // Their standard error is 1 / √(count − 1).
            let samples = Vec::from_iter([1.0, -1.0].into_iter().cycle().take(count));
            let found =
                Estimate::of(&samples).unwrap().margin.unwrap() * (count as f64 - 1.0).sqrt();
            assert!((found - t).abs() < 0.001, "{count}: {found}");
        }
    }

    #[test]
    fn one_sample_is_never_clear_and_a_tie_is_not_either() {
        assert_eq!(Estimate::of(&[]), None);
        assert_eq!(Estimate::of(&[9.0]), Some(Estimate { mean: 9.0, margin: None }));
        assert_eq!(
            [[0.0; 3], [2.0; 3]].map(|samples| Estimate::of(&samples).unwrap().is_significant()),
            [false, true]
        );
    }
}
