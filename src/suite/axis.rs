//! The rules that the values of an axis follow, in a file or on the command line.

use anyhow::{Result, ensure};

pub fn distinct<T: PartialEq>(values: Vec<T>) -> Vec<T> {
    values.into_iter().fold(Vec::new(), |mut kept, value| {
        if !kept.contains(&value) {
            kept.push(value);
        }
        kept
    })
}

pub fn checked<T: PartialEq>(values: Vec<T>, validate: fn(&T) -> Result<()>) -> Result<Vec<T>> {
    ensure!(
        (1..=1000).contains(&values.len()),
        "give 1 to 1,000 values, or leave it out for the default"
    );
    values.iter().try_for_each(validate)?;
    Ok(distinct(values))
}

pub fn any<T>(_: &T) -> Result<()> {
    Ok(())
}

pub fn positive(count: &u32) -> Result<()> {
    ensure!(*count > 0, "give a number of 1 or more");
    Ok(())
}

pub fn max_steps(steps: u32) -> Result<u32> {
    ensure!(
        (1..=200).contains(&steps),
        "give 1 to 200 steps, not {steps}"
    );
    Ok(steps)
}

pub fn delimiter_length(length: &u32) -> Result<()> {
    ensure!(
        (8..=4096).contains(length),
        "a delimiter has 8 to 4,096 characters, not {length}"
    );
    Ok(())
}

pub fn temperature(temperature: &f64) -> Result<()> {
    ensure!(
        (0.0..=2.0).contains(temperature),
        "a temperature is between 0 and 2, not {temperature}"
    );
    Ok(())
}
