import { Controller } from './Controller.js';
import { Model } from './Model.js';
import { ROWS } from './page.js';
import { View } from './View.js';

// TODO 3: make the model, the controller and the view.
