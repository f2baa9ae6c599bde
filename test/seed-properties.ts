import fc from 'fast-check';

// Property tests are repeatable by default. PROPERTY_SEED explores other cases.
fc.configureGlobal({ seed: Number(process.env.PROPERTY_SEED ?? 1) });
