// Whatever links Troupe finds this file as <math.h>. It is the system's, but each function whose bits differ between C
// libraries is linked to musl's instead. Only symbols are renamed, so a field called `log` and <tgmath.h> work as ever.
// cmake/libraries/musl.cmake reads this list, builds the functions, and keeps the compiler from working them out.
#pragma GCC system_header

#ifndef TR_INTERNAL_LIBC_MATH_H
#define TR_INTERNAL_LIBC_MATH_H

#pragma redefine_extname sin tr_libm_sin
#pragma redefine_extname sinf tr_libm_sinf
#pragma redefine_extname cos tr_libm_cos
#pragma redefine_extname cosf tr_libm_cosf
#pragma redefine_extname tan tr_libm_tan
#pragma redefine_extname tanf tr_libm_tanf
#pragma redefine_extname asin tr_libm_asin
#pragma redefine_extname asinf tr_libm_asinf
#pragma redefine_extname acos tr_libm_acos
#pragma redefine_extname acosf tr_libm_acosf
#pragma redefine_extname atan tr_libm_atan
#pragma redefine_extname atanf tr_libm_atanf
#pragma redefine_extname atan2 tr_libm_atan2
#pragma redefine_extname atan2f tr_libm_atan2f
#pragma redefine_extname sinh tr_libm_sinh
#pragma redefine_extname sinhf tr_libm_sinhf
#pragma redefine_extname cosh tr_libm_cosh
#pragma redefine_extname coshf tr_libm_coshf
#pragma redefine_extname tanh tr_libm_tanh
#pragma redefine_extname tanhf tr_libm_tanhf
#pragma redefine_extname asinh tr_libm_asinh
#pragma redefine_extname asinhf tr_libm_asinhf
#pragma redefine_extname acosh tr_libm_acosh
#pragma redefine_extname acoshf tr_libm_acoshf
#pragma redefine_extname atanh tr_libm_atanh
#pragma redefine_extname atanhf tr_libm_atanhf
#pragma redefine_extname exp tr_libm_exp
#pragma redefine_extname expf tr_libm_expf
#pragma redefine_extname exp2 tr_libm_exp2
#pragma redefine_extname exp2f tr_libm_exp2f
#pragma redefine_extname expm1 tr_libm_expm1
#pragma redefine_extname expm1f tr_libm_expm1f
#pragma redefine_extname log tr_libm_log
#pragma redefine_extname logf tr_libm_logf
#pragma redefine_extname log2 tr_libm_log2
#pragma redefine_extname log2f tr_libm_log2f
#pragma redefine_extname log10 tr_libm_log10
#pragma redefine_extname log10f tr_libm_log10f
#pragma redefine_extname log1p tr_libm_log1p
#pragma redefine_extname log1pf tr_libm_log1pf
#pragma redefine_extname pow tr_libm_pow
#pragma redefine_extname powf tr_libm_powf
#pragma redefine_extname cbrt tr_libm_cbrt
#pragma redefine_extname cbrtf tr_libm_cbrtf
#pragma redefine_extname hypot tr_libm_hypot
#pragma redefine_extname hypotf tr_libm_hypotf
#pragma redefine_extname erf tr_libm_erf
#pragma redefine_extname erff tr_libm_erff
#pragma redefine_extname erfc tr_libm_erfc
#pragma redefine_extname erfcf tr_libm_erfcf
#pragma redefine_extname lgamma tr_libm_lgamma
#pragma redefine_extname lgammaf tr_libm_lgammaf
#pragma redefine_extname tgamma tr_libm_tgamma
#pragma redefine_extname tgammaf tr_libm_tgammaf
#pragma redefine_extname fma tr_libm_fma
#pragma redefine_extname fmaf tr_libm_fmaf
#pragma redefine_extname fmin tr_libm_fmin
#pragma redefine_extname fminf tr_libm_fminf
#pragma redefine_extname fmax tr_libm_fmax
#pragma redefine_extname fmaxf tr_libm_fmaxf
#pragma redefine_extname signgam tr_libm_signgam

// Otherwise these names are the game's own.
#ifdef _GNU_SOURCE
#pragma redefine_extname sincos tr_libm_sincos
#pragma redefine_extname sincosf tr_libm_sincosf
#pragma redefine_extname exp10 tr_libm_exp10
#pragma redefine_extname exp10f tr_libm_exp10f
#endif

#endif

#include_next <math.h>
