import { openLab } from '../../src/lab/openLab.ts';
import { WrappingModel } from './starter/WrappingModel.ts';

void openLab({ model: new WrappingModel() }, '../');
