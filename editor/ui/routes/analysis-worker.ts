import { expose } from "comlink";
import { AnalysisSession } from "#analysis";

expose(new AnalysisSession());
