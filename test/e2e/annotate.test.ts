import { annotateCorpus } from '../report/annotate-corpus.ts';

annotateCorpus('large');
