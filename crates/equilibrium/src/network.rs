//! The dense layers that the fitted models are made of.

use wide::f32x4;

/// Outputs are worked out this many at a time, and every layer has a multiple of it.
const BLOCK: usize = 16;
const MOST_INPUTS: usize = 256;

#[derive(Clone, Debug, Default)]
pub struct Layer {
    /// For each block of outputs, a row for each input.
    blocks: Vec<Vec<[f32x4; 4]>>,
    bias: Vec<f32>,
}

impl Layer {
    /// Each layer is its numbers of inputs and of outputs as `u16`, a scale and then a bias for each output as
    /// `f32`, and for each input an `i8` to each output. Absent if the file is cut short.
    pub fn read_all<const N: usize>(mut file: &[u8]) -> Option<[Self; N]> {
        (0..N).map(|_| Self::read(&mut file)).collect::<Option<Vec<_>>>()?.try_into().ok()
    }

    fn read(file: &mut &[u8]) -> Option<Self> {
        let mut count =
            || Some(usize::from(u16::from_le_bytes(file.split_off(..2)?.try_into().ok()?)));
        let (inputs, outputs) = (count()?, count()?);
        let mut numbers = || {
            let bytes = file.split_off(..4 * outputs)?.as_chunks().0;
            Some(bytes.iter().map(|&bytes| f32::from_le_bytes(bytes)).collect::<Vec<_>>())
        };
        let (scales, bias) = (numbers()?, numbers()?);
        let weights = file.split_off(..inputs * outputs)?;
        let block = |first: usize| {
            let row = |row: &[u8]| {
                let weight = |output: usize| f32::from(row[output].cast_signed()) * scales[output];
                std::array::from_fn(|vector| {
                    f32x4::from_array(std::array::from_fn(|lane| weight(first + 4 * vector + lane)))
                })
            };
            weights.chunks_exact(outputs).map(row).collect()
        };
        Some(Self { blocks: (0..outputs).step_by(BLOCK).map(block).collect(), bias })
    }

    pub(crate) fn apply<const N: usize>(&self, input: &[f32]) -> [f32; N] {
        let mut output = self.biased(&[0.0; N]);
        self.add_to(&mut output, input);
        output
    }

    /// `start`, plus the layer's own bias.
    pub(crate) fn biased<const N: usize>(&self, start: &[f32]) -> [f32; N] {
        std::array::from_fn(|output| start[output] + self.bias[output])
    }

    /// The weights of one input.
    pub(crate) fn row<const N: usize>(&self, input: usize) -> [f32; N] {
        std::array::from_fn(|output| {
            self.blocks[output / BLOCK][input][output % BLOCK / 4].to_array()[output % 4]
        })
    }

    /// Without the bias.
    #[inline]
    pub(crate) fn add_to(&self, output: &mut [f32], input: &[f32]) {
        // Over half of a hidden layer is zero. Listing the rest takes no branch.
        let (mut places, mut count) = ([0u8; MOST_INPUTS], 0);
        for (place, &value) in input.iter().enumerate() {
            places[count % MOST_INPUTS] = place as u8;
            count += usize::from(value != 0.0);
        }
        for (rows, output) in self.blocks.iter().zip(output.as_chunks_mut::<BLOCK>().0) {
            let (rows, output) = (&rows[..input.len()], output.as_chunks_mut::<4>().0);
            let mut sums: [f32x4; 4] =
                std::array::from_fn(|vector| f32x4::from_array(output[vector]));
            for place in places[..count].iter().map(|&place| usize::from(place)) {
                let value = f32x4::splat(input[place]);
                sums.iter_mut()
                    .zip(&rows[place])
                    .for_each(|(sum, &weights)| *sum += weights * value);
            }
            output.iter_mut().zip(sums).for_each(|(output, sum)| *output = sum.to_array());
        }
    }
}

#[inline]
pub(crate) fn rectified<const N: usize>(mut values: [f32; N]) -> [f32; N] {
    values.iter_mut().for_each(|value| *value = if *value > 0.0 { *value } else { 0.0 });
    values
}

/// Turns logits into chances, in place. One that is not open is minus infinity.
pub(crate) fn softmax(logits: &mut [f32]) {
    let top = logits.iter().copied().fold(f32::MIN, f32::max);
    logits.iter_mut().for_each(|logit| *logit = libm::expf(*logit - top));
    let total: f32 = logits.iter().sum();
    logits.iter_mut().for_each(|chance| *chance /= total);
}

pub(crate) fn flag(is_so: bool) -> f32 {
    f32::from(u8::from(is_so))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_layer_scales_its_weights_and_adds_its_bias() {
        let scales_and_bias = [[0.5f32; 16], [1.0; 16]].concat();
        let mut file = vec![2, 0, 16, 0];
        file.extend(scales_and_bias.iter().flat_map(|number| number.to_le_bytes()));
        file.extend((0..16).chain([(-2i8).cast_unsigned(); 16]));

        let [layer] = Layer::read_all(&file).unwrap();
        assert_eq!(layer.apply::<16>(&[4.0, 3.0])[5], 1.0 + 0.5 * (4.0 * 5.0 - 3.0 * 2.0));
        assert!(Layer::read_all::<1>(&file[..file.len() - 1]).is_none());
    }
}
