;; Dot products of one query (16-bit integers) with rows of quantised vectors, in SIMD.
;; After a change, `pnpm test kernel -u` writes kernel-binary.ts again.
(module
  (memory (export "memory") 2)

  (func $store_sum (param $out i32) (param $sums v128)
    (i32.store (local.get $out)
      (i32.add
        (i32.add (i32x4.extract_lane 0 (local.get $sums)) (i32x4.extract_lane 1 (local.get $sums)))
        (i32.add (i32x4.extract_lane 2 (local.get $sums)) (i32x4.extract_lane 3 (local.get $sums))))))

  ;; A byte for each dimension. The query is at address 0, and a row is a multiple of 16 bytes.
  (func (export "dots") (param $at i32) (param $end i32) (param $rowBytes i32) (param $out i32)
    (local $rowEnd i32) (local $query i32) (local $sums v128)
    (loop $rows
      (local.set $rowEnd (i32.add (local.get $at) (local.get $rowBytes)))
      (local.set $query (i32.const 0))
      (local.set $sums (v128.const i32x4 0 0 0 0))
      (loop $groups
        (local.set $sums (i32x4.add (local.get $sums)
          (i32x4.add
            (i32x4.dot_i16x8_s
              (v128.load8x8_s (local.get $at))
              (v128.load (local.get $query)))
            (i32x4.dot_i16x8_s
              (v128.load8x8_s offset=8 (local.get $at))
              (v128.load offset=16 (local.get $query))))))
        (local.set $query (i32.add (local.get $query) (i32.const 32)))
        (local.set $at (i32.add (local.get $at) (i32.const 16)))
        (br_if $groups (i32.lt_u (local.get $at) (local.get $rowEnd))))
      (call $store_sum (local.get $out) (local.get $sums))
      (local.set $out (i32.add (local.get $out) (i32.const 4)))
      (br_if $rows (i32.lt_u (local.get $at) (local.get $end))))))
