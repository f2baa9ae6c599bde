import leaf from './art/leaf.svg';
import puff from './art/puff.svg';
import ring from './art/ring.svg';
import spark from './art/spark.svg';
import star from './art/star.svg';

/** The particles that the games share. */
export const particleArt = { leaf, puff, ring, spark, star };
