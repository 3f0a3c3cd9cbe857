//! Packs the wasm module about 30% smaller than gzip can. `www/unpack.ts` is the inverse.
//!
//! Each instruction becomes one byte that names a template, and its operands go to streams of their own kind, where they
//! repeat far more often than in the module. Every stream is then compressed with LZMA.

use std::collections::HashMap;
use std::io::Write;

use anyhow::{Context, Result};
use lzma_rust2::{LzmaOptions, LzmaWriter};
use wasmparser::{FunctionBody, Operator, Parser, Payload};

#[derive(Clone, Copy)]
enum Stream {
    /// The templates' numbers, and the targets of calls.
    Words,
    Templates,
    Other,
    Heads,
    Locals,
    Constants,
    Offsets,
    Addresses,
    Labels,
    Floats,
    Wide,
}

// A template lists literal bytes and these holes.
/// Plus a stream: one LEB128 number from it.
const NUMBER: u32 = 256;
/// Plus a stream: a length from it, then that many bytes.
const RUN: u32 = 272;
/// The ends of a function. Its size is left out, and its frame pointer's local follows in `Heads`.
const BEGIN: u32 = 288;
const END: u32 = 289;
const FRAME: u32 = 290;
/// An offset or address, as a difference from the one before. A constant is signed, and a load's offset is not.
const OFFSET: u32 = 291;
const SIGNED_OFFSET: u32 = 292;
const ADDRESS: u32 = 293;

/// Where static data lies: just above the stack.
const STATICS: std::ops::Range<i32> = 1 << 20..5 << 18;

/// Some bytes of the module, as a template and what fills its holes.
struct Word<'a> {
    template: Vec<u32>,
    operand: Operand<'a>,
    bytes: &'a [u8],
}

#[derive(Clone, Copy)]
enum Operand<'a> {
    None,
    Number(Stream, &'a [u8]),
    Run(Stream, &'a [u8]),
    Frame(u32),
    Offset(i64),
    Address(i64),
}

impl<'a> Word<'a> {
    fn run(stream: Stream, bytes: &'a [u8]) -> Self {
        Self { template: vec![RUN + stream as u32], operand: Operand::Run(stream, bytes), bytes }
    }

    /// The first `kept` bytes as they are, then a hole.
    fn split(bytes: &'a [u8], kept: usize, hole: u32, operand: Operand<'a>) -> Self {
        Self { template: bytes[..kept].iter().map(|&byte| byte.into()).chain([hole]).collect(), operand, bytes }
    }
}

pub fn pack(module: &[u8], quick: bool) -> Result<Vec<u8>> {
    let streams = streams(&words(module)?);
    let mut packed = Vec::new();
    number(&mut packed, module.len() as u64);
    for stream in streams {
        let tries = if quick { 4..=4 } else { 0..=8 };
        let tries = tries.map(|bits| Ok((bits, compress(&stream, bits, quick)?))).collect::<Result<Vec<_>>>()?;
        let (bits, bytes) = tries.into_iter().min_by_key(|(_, bytes)| bytes.len()).context("no try")?;
        [stream.len() as u64, bits.into(), bytes.len() as u64].into_iter().for_each(|value| number(&mut packed, value));
        packed.extend(bytes);
    }
    Ok(packed)
}

fn compress(bytes: &[u8], context_bits: u32, quick: bool) -> Result<Vec<u8>> {
    let preset = LzmaOptions::with_preset(if quick { 1 } else { 9 });
    let options = LzmaOptions { dict_size: 1 << 20, lc: context_bits, lp: 0, pb: 0, nice_len: 273, ..preset };
    let mut writer = LzmaWriter::new_no_header(Vec::new(), &options, false)?;
    writer.write_all(bytes)?;
    Ok(writer.finish()?)
}

fn words(module: &[u8]) -> Result<Vec<Word<'_>>> {
    let (mut words, mut done) = (Vec::new(), 0);
    for payload in Parser::new(0).parse_all(module) {
        let Payload::CodeSectionEntry(body) = payload? else { continue };
        let mut size = Vec::new();
        number(&mut size, body.range().len() as u64);
        if done == 0 {
            words.push(Word::run(Stream::Other, &module[..body.range().start - size.len()]));
        }
        function(module, &body, &mut words)?;
        done = body.range().end;
    }
    words.push(Word::run(Stream::Other, &module[done..]));
    Ok(words)
}

fn function<'a>(module: &'a [u8], body: &FunctionBody<'a>, words: &mut Vec<Word<'a>>) -> Result<()> {
    let (operators, mut starts): (Vec<_>, Vec<_>) =
        body.get_operators_reader()?.into_iter_with_offsets().collect::<Result<_, _>>()?;
    starts.push(body.range().end);
    // The local that holds the stack frame's address is much of what a function reads, whatever its number.
    let frame = operators.windows(2).find_map(|pair| match pair {
        [Operator::LocalTee { local_index }, Operator::GlobalSet { .. }] => Some(*local_index),
        _ => None,
    });
    words.push(Word { template: vec![BEGIN], operand: Operand::Frame(frame.unwrap_or(0)), bytes: &[] });
    words.push(Word::run(Stream::Heads, &module[body.range().start..starts[0]]));
    let mut at = 0;
    while at < operators.len() {
        let bytes = |count: usize| &module[starts[at]..starts[at + count]];
        let (word, count) = match &operators[at..] {
            [Operator::LocalGet { local_index }, Operator::I32Const { value: value @ 0.. }, Operator::I32Add, ..]
                if Some(*local_index) == frame =>
            {
                let template = vec![0x20, FRAME, 0x41, SIGNED_OFFSET, 0x6a];
                (Word { template, operand: Operand::Offset((*value).into()), bytes: bytes(3) }, 3)
            }
            [Operator::LocalGet { local_index }, ..] if Some(*local_index) == frame => {
                (Word::split(bytes(1), 1, FRAME, Operand::None), 1)
            }
            _ => (instruction(&operators[at], bytes(1)), 1),
        };
        words.push(word);
        at += count;
    }
    words.push(Word { template: vec![END], operand: Operand::None, bytes: &[] });
    Ok(())
}

fn instruction<'a>(operator: &Operator, bytes: &'a [u8]) -> Word<'a> {
    let number = |stream: Stream| Word::split(bytes, 1, NUMBER + stream as u32, Operand::Number(stream, &bytes[1..]));
    let whole = || Word { template: bytes.iter().map(|&byte| byte.into()).collect(), operand: Operand::None, bytes };
    match operator {
        // The commonest operands say more about what follows than about each other, so they stay in the template.
        Operator::LocalGet { local_index: 0 } | Operator::I32Const { value: 0 | 1 } => whole(),
        Operator::LocalGet { .. } | Operator::LocalSet { .. } | Operator::LocalTee { .. } => number(Stream::Locals),
        Operator::Call { .. } => number(Stream::Words),
        Operator::Br { .. } | Operator::BrIf { .. } => number(Stream::Labels),
        Operator::I32Const { value } if STATICS.contains(value) => {
            Word::split(bytes, 1, ADDRESS, Operand::Address((*value).into()))
        }
        Operator::I32Const { .. } => number(Stream::Constants),
        Operator::I64Const { .. } => number(Stream::Wide),
        Operator::F64Const { .. } => Word::run(Stream::Floats, bytes),
        Operator::BrTable { .. } => Word::run(Stream::Labels, bytes),
        // Loads and stores: the opcode, the alignment and an offset.
        _ if (0x28..=0x3e).contains(&bytes[0]) && bytes[2] != 0 => {
            let offset = bytes[2..].iter().rev().fold(0, |value, &byte| value << 7 | i64::from(byte & 0x7f));
            Word::split(bytes, 2, OFFSET, Operand::Offset(offset))
        }
        _ if bytes.len() > 8 => Word::run(Stream::Wide, bytes),
        _ => whole(),
    }
}

fn streams(words: &[Word]) -> Vec<Vec<u8>> {
    // A byte names only the 255 most used templates. Template 0 spells the rest out.
    let spelled = Word::run(Stream::Wide, &[]).template;
    let mut uses: HashMap<&[u32], usize> = HashMap::new();
    for word in words.iter().filter(|word| word.template != spelled) {
        *uses.entry(&word.template).or_default() += if word.bytes.is_empty() { words.len() } else { 1 };
    }
    let mut templates: Vec<&[u32]> = uses.keys().copied().collect();
    templates.sort_by_key(|template| (usize::MAX - uses[template], *template));
    templates.truncate(255);
    templates.sort_unstable();
    templates.insert(0, &spelled);
    let names: HashMap<&[u32], u8> = templates.iter().copied().zip(0..=u8::MAX).collect();

    let mut streams = vec![Vec::new(); Stream::Wide as usize + 1];
    for template in templates {
        let out = &mut streams[Stream::Templates as usize];
        number(out, template.len() as u64);
        template.iter().for_each(|&item| number(out, item.into()));
    }
    let (mut offset, mut address) = (0, 0);
    for word in words {
        let name = names.get(&*word.template);
        streams[Stream::Words as usize].push(*name.unwrap_or(&0));
        match if name.is_some() { word.operand } else { Operand::Run(Stream::Wide, word.bytes) } {
            Operand::None => {}
            Operand::Number(stream, bytes) => streams[stream as usize].extend(bytes),
            Operand::Run(stream, bytes) => {
                number(&mut streams[stream as usize], bytes.len() as u64);
                streams[stream as usize].extend(bytes);
            }
            Operand::Frame(local) => number(&mut streams[Stream::Heads as usize], local.into()),
            Operand::Offset(value) => write_offset(&mut streams[Stream::Offsets as usize], value, &mut offset),
            Operand::Address(value) => {
                let change = value - std::mem::replace(&mut address, value);
                number(&mut streams[Stream::Addresses as usize], (change << 1 ^ change >> 63) as u64);
            }
        }
    }
    streams
}

/// Small offsets are fields, and stand for themselves. Larger ones are mostly a few words from the one before.
fn write_offset(out: &mut Vec<u8>, value: i64, last: &mut i64) {
    if value < 24 {
        return out.push(value as u8);
    }
    let change = value - std::mem::replace(last, value);
    if change % 4 == 0 && (-460..=460).contains(&change) {
        out.push((139 + change / 4) as u8);
    } else {
        out.push(255);
        number(out, value as u64);
    }
}

/// Unsigned LEB128.
fn number(out: &mut Vec<u8>, mut value: u64) {
    while value > 0x7f {
        out.push(value as u8 | 0x80);
        value >>= 7;
    }
    out.push(value as u8);
}
