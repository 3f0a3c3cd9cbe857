//! Cuts out of the compiled module what a visitor has no use for. Stable Rust has no switch for either cut.

use walrus::ir::{Instr, InstrSeq, Unreachable, VisitorMut, dfs_pre_order_mut};
use walrus::{ConstExpr, DataKind, FunctionId, FunctionKind, Module};

/// Parts of the names of the functions that report a failed built-in check, such as an index out of bounds.
const REPORTERS: [&str; 13] = [
    "panic_bounds_check",
    "panic_const",
    "panic_already",
    "panic_for_nonpositive_argument",
    "panic_on_ord_violation",
    "slice_index_fail",
    "slice_error_fail",
    "len_mismatch_fail",
    "unwrap_failed",
    "assert_failed",
    "do_panic",
    "capacity_overflow",
    "handle_alloc_error",
];

/// Every check stays, but a failed one traps without composing a message. Other panics keep theirs.
pub fn silence_checks(module: &mut Module) {
    struct Trap(Vec<FunctionId>);

    impl VisitorMut for Trap {
        fn start_instr_seq_mut(&mut self, sequence: &mut InstrSeq) {
            for (instruction, _) in &mut sequence.instrs {
                if matches!(instruction, Instr::Call(call) if self.0.contains(&call.func)) {
                    *instruction = Unreachable {}.into();
                }
            }
        }
    }

    // Only those messages use `Debug`. Its functions are called through the table, so they are emptied instead.
    for function in module.funcs.iter_mut() {
        let is_debug = function.name.as_deref().is_some_and(|name| name.contains("fmt::Debug>::fmt"));
        if let (true, FunctionKind::Local(body)) = (is_debug, &mut function.kind) {
            let mut body = body.builder_mut().func_body();
            body.instrs_mut().clear();
            body.unreachable();
        }
    }

    let reports = |name: &str| REPORTERS.iter().any(|part| name.contains(part));
    let reporters = module.funcs.iter().filter(|function| function.name.as_deref().is_some_and(reports));
    let mut trap = Trap(reporters.map(walrus::Function::id).collect());
    for (_, function) in module.funcs.iter_local_mut() {
        dfs_pre_order_mut(&mut trap, function, function.entry_block());
    }
}

/// Blanks the source positions of panics, and with them the paths of the machine that built the module.
pub fn forget_sources(module: &mut Module) {
    for id in module.data.iter().map(walrus::Data::id).collect::<Vec<_>>() {
        let data = module.data.get_mut(id);
        if let DataKind::Active { offset: ConstExpr::Value(walrus::ir::Value::I32(start)), .. } = data.kind {
            blank_locations(&mut data.value, start as usize);
        }
    }
}

/// A `Location` is four words: the address and length of a file name, which ends in `.rs` and a zero, a line and a column.
fn blank_locations(bytes: &mut [u8], start: usize) {
    let location = |at: usize| {
        let word = |index: usize| Some(u32::from_le_bytes(*bytes.get(at + 4 * index..)?.first_chunk()?) as usize);
        let name = word(0)?.checked_sub(start)?;
        let name = name..name + word(1)?;
        let path = bytes.get(name.start..=name.end)?.strip_suffix(b".rs\0")?;
        (word(3)? < 1000 && path.iter().all(|&byte| byte >= b' ')).then_some((at, name))
    };
    let found: Vec<_> = (0..bytes.len()).filter(|at| (start + at).is_multiple_of(4)).filter_map(location).collect();
    for (at, name) in found {
        bytes[name].fill(0);
        // What is left is an empty name at a valid address.
        bytes[at..at + 16].fill(0);
        bytes[at] = 1;
    }
}
